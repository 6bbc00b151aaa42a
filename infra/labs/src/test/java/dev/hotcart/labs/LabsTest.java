package dev.hotcart.labs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.labs.obvious.ReadCheckWrite;
import dev.hotcart.labs.rig.Report;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Verdict;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LabsTest {
    @AutoClose
    private static final Rig RIG = new Rig();

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(printed, true, UTF_8);

    @ParameterizedTest
    @EnumSource
    void theObviousWayFailsAndHotcartHolds(Lab lab) {
        boolean asExpected = lab.run(RIG, out);

        assertThat(asExpected).as("%s", printed.toString(UTF_8)).isTrue();
        assertThat(printed.toString(UTF_8)).contains("FAILED: ", "HELD: ");
    }

    @Test
    void anObviousWayThatHoldsIsASurpriseAndSoIsHotcartFailing() {
        Report obviousHolds = new Report(out);
        obviousHolds.shouldFail(RIG.seller(ReadCheckWrite::new), (_, _) -> new Verdict(true, "1 order"));
        Report hotcartFails = new Report(out);
        hotcartFails.shouldHold(RIG.hotcartSeller(), (_, _) -> new Verdict(false, "2 orders"));

        assertThat(obviousHolds.isAsExpected()).isFalse();
        assertThat(hotcartFails.isAsExpected()).isFalse();
    }
}
