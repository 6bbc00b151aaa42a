package dev.hotcart.infra.testrun;

import dev.hotcart.infra.process.Daemon;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Wait;
import dev.hotcart.infra.server.Checkout;
import dev.hotcart.infra.server.Home;
import java.nio.file.Path;

/** A small process that removes a test run's servers and data when the run ends, even by kill -9. */
final class Keeper {

    private static final String NAME = "keeper";

    private Keeper() {}

    static void watch(ProcessHandle owner, Home home) {
        Daemon keeper = home.daemon(NAME);
        if (keeper.find().isEmpty()) {
            // Anything here was left by a run with the same pid that a power cut ended.
            removeServers(home);
            Disk.createDirectories(keeper.directory());
            keeper.spawn(Checkout.java()
                    .with("-Xmx32m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                    .with(Keeper.class.getName(), owner.pid(), home.path()));
        }
    }

    /** Takes the owner's pid and the run's folder. */
    static void main(String[] args) {
        var home = new Home(Path.of(args[1]));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            removeServers(home);
            Disk.delete(home.path());
        }));
        ProcessHandle.of(Long.parseLong(args[0])).ifPresent(owner -> Wait.until(() -> hasEnded(owner)));
    }

    /** A process that has ended counts as alive until its parent collects it, but has no command any more. */
    private static boolean hasEnded(ProcessHandle process) {
        return !process.isAlive() || process.info().command().isEmpty();
    }

    private static void removeServers(Home home) {
        for (Daemon daemon : home.daemons()) {
            if (!daemon.equals(home.daemon(NAME))) {
                daemon.kill();
                Disk.delete(daemon.directory());
            }
        }
    }
}
