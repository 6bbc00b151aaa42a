package dev.hotcart.infra.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.TestServers;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf(TestServers.LOCAL)
class MysqlSettingsTest {

    @Test
    void theSettingsForProductionKeepBinaryLogsForAMonth(@TempDir Path folder) {
        Path settings = folder.resolve("my.cnf");
        Disk.write(settings, Disk.read(Checkout.file("infra/mysql/my.cnf")).orElseThrow());
        String defaults = "--defaults-file=" + settings;

        String inForce = Command.of(Program.MYSQLD.locate(defaults), defaults, "--verbose", "--help")
                .run();

        assertThat(inForce)
                .containsPattern("(?m)^max-connections +1000$")
                .containsPattern("(?m)^binlog-expire-logs-seconds +%d$"
                        .formatted(Duration.ofDays(30).toSeconds()));
    }
}
