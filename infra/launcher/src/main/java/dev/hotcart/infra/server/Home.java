package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Daemon;
import dev.hotcart.infra.process.Disk;
import dev.hotcart.infra.process.Ports;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.function.Function;

/** The state folder of a set of servers: a subfolder for each process, and the ports and password chosen for them. */
public record Home(Path path) {

    public Home {
        path = path.toAbsolutePath().normalize();
    }

    public Daemon daemon(String name) {
        return new Daemon(path.resolve(name));
    }

    public List<Daemon> daemons() {
        return Disk.subdirectories(path).stream().map(Daemon::new).toList();
    }

    int port(String name) {
        return Integer.parseInt(chooseOnce(
                name + ".port",
                chosen -> String.valueOf(Ports.pickFree(port ->
                        !chosen.containsValue(String.valueOf(port)) && Ports.isFree(RedisCluster.busPort(port))))));
    }

    String password(String name) {
        return chooseOnce(name + ".password", _ -> UUID.randomUUID().toString().replace("-", ""));
    }

    private String chooseOnce(String key, Function<Properties, String> choose) {
        Path file = path.resolve("servers.properties");
        Disk.createDirectories(path);
        synchronized (Home.class) {
            return Disk.locked(path.resolve("servers.lock"), () -> {
                Properties chosen = Disk.readProperties(file);
                String value = chosen.getProperty(key);
                if (value == null) {
                    value = choose.apply(chosen);
                    chosen.setProperty(key, value);
                    Disk.writeProperties(file, chosen);
                }
                return value;
            });
        }
    }
}
