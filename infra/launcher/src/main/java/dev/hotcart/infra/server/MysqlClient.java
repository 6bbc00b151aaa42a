package dev.hotcart.infra.server;

import static java.util.Objects.requireNonNull;

import dev.hotcart.infra.Servers;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;

/** MySQL's command-line tools, logged in to a server. */
public record MysqlClient(Servers servers) {
    /** Runs a bash script in a folder, with mysql, mysqldump and mysqlbinlog on its PATH and the server as their default. */
    public void run(Path folder, String script) {
        Path tools = requireNonNull(Program.MYSQL_CLIENT.locate().getParent());
        Disk.write(folder.resolve("my.cnf"), """
                [client]
                host = %s
                port = %d
                user = %s
                password = %s
                """.formatted(
                        servers.mysql().host(), servers.mysql().port(), servers.mysqlUser(), servers.mysqlPassword()));
        Command.of("bash", "-euo", "pipefail", "-c", "cd \"$MYSQL_HOME\"\n" + script)
                .withEnvironment(Map.of(
                        "MYSQL_HOME", folder.toString(), "PATH", tools + File.pathSeparator + System.getenv("PATH")))
                .run();
    }
}
