package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public record Mysql(String name, int port, String password, Purpose purpose, String ownSettings) implements Server {

    public static final String USER = "hotcart";
    public static final String DATABASE = "hotcart";
    public static final List<String> TEST_OPTIONS = List.of(
            "--skip-log-bin",
            "--innodb-flush-log-at-trx-commit=0",
            "--innodb-flush-method=nosync",
            "--innodb-doublewrite=OFF",
            "--innodb-buffer-pool-size=256M",
            "--innodb-redo-log-capacity=64M");

    @Override
    public Command prepare(Path directory) {
        Path settings = directory.resolve("my.cnf");
        Path data = directory.resolve("data");
        Path accounts = directory.resolve("accounts.sql");
        Disk.write(settings, shipped("my.cnf") + shipped("demo.cnf") + ownSettings);
        Disk.write(accounts, accountStatements());
        String defaults = "--defaults-file=" + settings;
        // Ubuntu's mysqld is confined by AppArmor, and fails on a file in our folder.
        Command mysqld = Command.of(Program.MYSQLD.locate(defaults), defaults)
                .with(purpose == Purpose.TESTS ? TEST_OPTIONS : List.of())
                // mysqld runs as root only when told to.
                .with(Command.runsAsRoot() ? List.of("--user=root") : List.of());
        if (!Files.exists(data)) {
            initialize(mysqld, data);
        }
        // It names a killed server's pid, which may still seem alive.
        Disk.delete(data.resolve("mysql.sock.lock"));
        return mysqld.with("--datadir=" + data, "--init-file=" + accounts)
                .with("--bind-address=127.0.0.1", "--port=" + port, "--secure-file-priv=NULL")
                // Relative to the data folder, because a socket's path may have only about 100 bytes.
                .with("--socket=mysql.sock", "--pid-file=mysql.pid");
    }

    /** MySQL greets a connection only after it has recovered and run the account statements. */
    @Override
    public boolean isReady() {
        try (var socket = Ports.connect(port)) {
            return socket.getInputStream().read() >= 0;
        } catch (IOException notYet) {
            return false;
        }
    }

    static String shipped(String settings) {
        return Disk.read(Checkout.file("infra/mysql/" + settings)).orElseThrow();
    }

    /** Works in a draft folder, so that an interrupted first start leaves no half-made database. */
    private static void initialize(Command mysqld, Path data) {
        Path draft = data.resolveSibling("data.draft");
        Disk.delete(draft);
        mysqld.with("--initialize-insecure", "--datadir=" + draft).run();
        Disk.move(draft, data);
    }

    /**
     * An init file runs with the character set that mysqld was built with, whatever my.cnf says. It is not logged, or a
     * group's member would have transactions of its own, and be refused.
     */
    private String accountStatements() {
        return """
                SET sql_log_bin = 0;
                CREATE DATABASE IF NOT EXISTS %1$s CHARACTER SET utf8mb4;
                CREATE USER IF NOT EXISTS %2$s;
                ALTER USER %2$s IDENTIFIED BY '%3$s';
                GRANT ALL ON *.* TO %2$s;
                ALTER USER root@localhost ACCOUNT LOCK;
                """.formatted(DATABASE, USER, password);
    }
}
