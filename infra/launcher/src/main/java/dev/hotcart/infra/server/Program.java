package dev.hotcart.infra.server;

import dev.hotcart.infra.InfraException;
import dev.hotcart.infra.process.Command;
import dev.hotcart.infra.process.Disk;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A native program: the one on PATH if it is new enough and works, else conda-forge's, installed once for this user. */
enum Program {
    MYSQLD("mysqld", "Ver (\\d+)\\.(\\d+)\\.(?!.*MariaDB)", 8, 4, "mysql-server=8.4"),
    MYSQL_CLIENT("mysqlbinlog", "Ver (\\d+)\\.(\\d+)\\.(?!.*MariaDB)", 8, 4, "mysql-client=8.4"),
    NGINX("nginx", "nginx/(\\d+)\\.(\\d+)\\.", 1, 22, "nginx=1.31"),
    REDIS_SERVER("redis-server", "Redis server v=(\\d+)\\.(\\d+)\\.", 8, 0, "redis-server=8.8"),
    MAILPIT("mailpit", "mailpit v?(\\d+)\\.(\\d+)\\.", 1, 27, "mailpit=1.30");

    private final String executable;
    private final Pattern versionPattern;
    private final int major;
    private final int minor;
    private final String condaPackage;

    Program(String executable, String versionPattern, int major, int minor, String condaPackage) {
        this.executable = executable;
        this.versionPattern = Pattern.compile(versionPattern);
        this.major = major;
        this.minor = minor;
        this.condaPackage = condaPackage;
    }

    /** Skips a program on PATH that fails with these arguments. */
    Path locate(String... arguments) {
        return firstUsable(onPath(executable), arguments).orElseGet(this::installed);
    }

    /** Whether {@link #locate} would find or could install it. */
    boolean isObtainable() {
        return Files.exists(completionMark())
                || micromamba().isPresent()
                || firstUsable(onPath(executable)).isPresent();
    }

    Optional<Path> firstUsable(Stream<Path> candidates, String... arguments) {
        return candidates
                .filter(file -> {
                    Command.Result version = Command.of(file)
                            .with(List.of(arguments))
                            .with(versionArguments())
                            .tryRun();
                    return version.succeeded() && isNewEnough(version.output());
                })
                .findFirst();
    }

    private List<String> versionArguments() {
        return switch (this) {
            case MAILPIT -> List.of("version", "--no-release-check");
            case NGINX -> List.of("-v");
            default -> List.of("--version");
        };
    }

    boolean isNewEnough(String versionOutput) {
        var version = versionPattern.matcher(versionOutput);
        if (!version.find()) {
            return false;
        }
        int[] found = {Integer.parseInt(version.group(1)), Integer.parseInt(version.group(2))};
        return Arrays.compare(found, new int[] {major, minor}) >= 0;
    }

    private Path installed() {
        Path prefix = prefix();
        Path complete = completionMark();
        synchronized (Program.class) {
            Disk.createDirectories(UserCache.path());
            return Disk.locked(UserCache.path().resolve("install.lock"), () -> {
                if (!Files.exists(complete)) {
                    install(prefix);
                    Disk.write(complete, "");
                }
                return prefix.resolve("bin").resolve(executable);
            });
        }
    }

    private void install(Path prefix) {
        Path micromamba = micromamba()
                .orElseThrow(() -> new InfraException(
                        "No %s on PATH is %d.%d or later and may use our folders: install micromamba (https://mamba.readthedocs.io) and run this again, and it will be fetched for you."
                                .formatted(executable, major, minor)));
        System.err.printf("Installing %s from conda-forge into %s (only once)%n", condaPackage, prefix);
        Disk.delete(prefix);
        Command.of(micromamba, "create", "--yes", "--quiet", "--prefix", prefix)
                .with("--root-prefix", UserCache.path().resolve("micromamba"))
                .with("--override-channels", "--channel", "conda-forge", condaPackage)
                .run();
    }

    private Path prefix() {
        return UserCache.path().resolve(condaPackage.replace('=', '-'));
    }

    private Path completionMark() {
        return prefix().resolve(".complete");
    }

    private static Optional<Path> micromamba() {
        return onPath("micromamba")
                .findFirst()
                .or(() -> Optional.ofNullable(System.getenv("MAMBA_EXE")).map(Path::of));
    }

    private static Stream<Path> onPath(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(directory -> Path.of(directory, name).toAbsolutePath())
                .filter(Files::isExecutable);
    }
}
