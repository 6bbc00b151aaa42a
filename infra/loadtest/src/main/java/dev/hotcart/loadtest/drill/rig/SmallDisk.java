package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Target;
import java.nio.file.Path;

/** A file system in memory, mounted on a server's folder. That needs root, on Linux. */
public record SmallDisk(Path folder) {
    public static boolean canBeMounted() {
        var trial = new SmallDisk(Target.home().resolve("mount-trial"));
        boolean mounted = trial.tryToMount();
        trial.unmount();
        Disk.delete(trial.folder);
        return mounted;
    }

    public void fill() {
        // dd fails once the disk is full.
        Command.of("dd", "if=/dev/zero", "of=" + ballast(), "bs=1M").tryRun();
        if (folder.toFile().getUsableSpace() > 0) {
            throw new LoadTestException("The disk at %s is not full, so the drill shows nothing.".formatted(folder));
        }
    }

    public void free() {
        Disk.delete(ballast());
    }

    /** It has room for MySQL's redo log, and a little more. */
    boolean tryToMount() {
        Disk.createDirectories(folder);
        return Command.of("mount", "-t", "tmpfs", "-o", "size=1g,mode=700", "tmpfs", folder)
                .tryRun()
                .succeeded();
    }

    void unmount() {
        Command.of("umount", folder).tryRun();
    }

    private Path ballast() {
        return folder.resolve("ballast");
    }
}
