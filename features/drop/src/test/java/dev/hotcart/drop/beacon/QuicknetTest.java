package dev.hotcart.drop.beacon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Sha256;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;

public class QuicknetTest {
    /** As drand's quicknet published them. */
    public static final String ROUND_123 =
            "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92";

    public static final String ROUND_1000 =
            "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39";

    @Test
    void aRealRoundGivesTheHashOfItsSignature() {
        assertThat(Quicknet.randomnessOf(123, ROUND_123))
                .contains(HexFormat.of().formatHex(Sha256.of(HexFormat.of().parseHex(ROUND_123))));
        assertThat(Quicknet.randomnessOf(1000, ROUND_1000)).isPresent();
    }

    @Test
    void nothingElseIsTakenForARound() {
        String negated = "97" + ROUND_123.substring(2);
        String infinity = "c0" + "00".repeat(47);

        assertThat(List.of(
                        ROUND_1000,
                        negated,
                        infinity,
                        ROUND_123 + "00",
                        ROUND_123.substring(2),
                        "ff".repeat(48),
                        "not hex",
                        ""))
                .allSatisfy(signature ->
                        assertThat(Quicknet.randomnessOf(123, signature)).isEmpty());
    }

    @Test
    void theRoundAfterATimeIsNotOutAtThatTime() {
        Instant out = Instant.ofEpochSecond(1_692_803_367 + 3 * 122);

        assertThat(Quicknet.timeOf(123)).isEqualTo(out);
        assertThat(Quicknet.firstRoundAfter(out.minusMillis(1))).isEqualTo(123);
        assertThat(Quicknet.firstRoundAfter(out)).isEqualTo(124);
    }
}
