package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.drill.rig.Await;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** Redis is killed, and comes back from an earlier copy of its data. */
final class RedisRolledBack extends Fault {

    private final ServerProcess redis;
    private final Path data;
    private final Path copy;

    RedisRolledBack(Scene scene) {
        super(scene);
        redis = rig.stack().redis().getFirst();
        data = redis.directory().resolve("appendonlydir");
        copy = redis.directory().resolve("earlier");
    }

    @Override
    public void prepare() {
        // The copy is worth more once there are holds, timers and carts in it.
        Await.elapsed(Duration.ofSeconds(1));
        Disk.createDirectories(copy);
        try (Stream<Path> files = Files.list(data)) {
            files.forEach(file -> Disk.copy(file, copy.resolve(file.getFileName())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void strike() {
        redis.kill();
        Disk.delete(data);
        Disk.move(copy, data);
        Await.elapsed(SHORT);
    }

    @Override
    public void heal() {
        redis.start();
    }
}
