package dev.hotcart.app.compatibility;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

@OwnShop
class NewerSchemaTest {

    /** It would sell without the rules that came with that schema. */
    @Test
    void anInstanceRefusesASchemaThatIsNewerThanItKnows() throws IOException {
        Format release = Format.all().getLast();
        try {
            assertThatThrownBy(() -> TestShop.startingFrom(
                            (backends, _) -> {
                                MysqlDump.load(release.mysql(), backends.dataSource());
                                backends.sql().sql("""
                        INSERT INTO flyway_schema_history
                            (installed_rank, version, description, type, script, installed_by, execution_time, success)
                        VALUES (1000, '2999.1.1', 'later', 'SQL', 'V2999.1.1__later.sql', 'test', 1, TRUE)""").update();
                            },
                            List.of()))
                    .rootCause()
                    .hasMessageContaining("not resolved locally: 2999.1.1");
        } finally {
            TestShop.stop();
        }
    }
}
