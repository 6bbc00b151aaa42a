package dev.hotcart.infra.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.infra.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MYSQLD       | true  | mysqld  Ver 8.4.2 for Linux on x86_64 (conda-forge)
            MYSQLD       | true  | mysqld  Ver 9.1.0 for macos14.4 on arm64 (Homebrew)
            MYSQLD       | false | mysqld  Ver 8.0.39-0ubuntu0.24.04.2 for Linux on x86_64
            MYSQLD       | false | mysqld  Ver 10.11.6-MariaDB-0+deb12u1 for debian-linux-gnu
            MYSQLD       | false | mysqld: error while loading shared libraries
            REDIS_SERVER | true  | Redis server v=8.10.0 sha=00000000:0 bits=64
            REDIS_SERVER | false | Redis server v=7.0.15 sha=00000000:0 bits=64
            REDIS_SERVER | false | Valkey server v=8.1.1 sha=00000000:0 bits=64
            """)
    void onlyTheRealProgramInANewEnoughVersionIsTakenFromPath(Program program, boolean taken, String version) {
        assertThat(program.isNewEnough(version)).isEqualTo(taken);
    }

    @Test
    @EnabledIf(TestServers.LOCAL)
    void aMysqldThatCannotOpenOurSettingsIsSkipped(@TempDir Path folder) throws IOException {
        Path settings = folder.resolve("my.cnf");
        String defaults = "--defaults-file=" + settings;
        Files.writeString(settings, "[mysqld]\n");
        Path mysqld = Program.MYSQLD.locate(defaults);
        assertThat(Program.MYSQLD.firstUsable(Stream.of(mysqld), defaults)).contains(mysqld);

        // To mysqld, a file that AppArmor denies it is like one that is missing.
        Files.delete(settings);

        assertThat(Program.MYSQLD.firstUsable(Stream.of(mysqld), defaults)).isEmpty();
    }
}
