package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Parallel;
import dev.hotcart.infra.server.MysqlClient;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.rig.Rig;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.IntStream;

/**
 * Someone drops the database. It is restored on an empty server, as docs/operations.md says: from a dump that was taken
 * under load, and from the binary logs up to the mistake.
 */
final class Restored extends Fault {
    private final Path backup = rig.home().resolve("backup");
    private Instant stoppedAt = Instant.MAX;
    private String beforeTheMistake = "";

    Restored(Scene scene) {
        super(scene);
    }

    @Override
    public void prepare() {
        Disk.delete(backup);
        Disk.createDirectories(backup);
        run(
                "mysqldump --single-transaction --flush-logs --source-data=2 --set-gtid-purged=OFF --databases hotcart > dump.sql");
    }

    @Override
    public void strike() {
        Await.elapsed(SHORT);
        stoppedAt = Instant.now();
        Parallel.forEach(rig.stack().instances(), ServerProcess::stop);
        beforeTheMistake = rig.database()
                .query("SHOW BINARY LOG STATUS", row -> row.getString("Position"))
                .getFirst();
        rig.database().update("DROP DATABASE hotcart");
        run("""
                first=$(grep -m 1 -o 'binlog\\.[0-9]*' dump.sql)
                mysqlbinlog --read-from-remote-server --raw --to-last-log "$first"
                """);
        ServerProcess mysql = rig.stack().mysql();
        mysql.kill();
        Disk.delete(mysql.directory().resolve("data"));
    }

    @Override
    public void heal() {
        rig.stack().mysql().start();
        run("""
                mysql < dump.sql
                mysqlbinlog --skip-gtids --stop-position=%s binlog.* | mysql --binary-mode
                """.formatted(beforeTheMistake));
        rig.redisMasters().forEach(master -> master.run("FLUSHALL"));
        rig.stack().start();
        IntStream.range(0, Rig.INSTANCES)
                .forEach(index -> absences.add(new Outage.Absence(index, stoppedAt, Instant.now())));
    }

    private void run(String script) {
        new MysqlClient(rig.stack().servers()).run(backup, script);
    }
}
