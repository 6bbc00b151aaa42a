package dev.hotcart.infra;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.infra.process.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** The options of the stack that was started in a home and has not been stopped since. */
record SavedOptions(Path file) {

    private static final String VARIABLE = "environment.";

    static SavedOptions in(Path home) {
        return new SavedOptions(home.resolve("stack.properties"));
    }

    Optional<StackOptions> read() {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        Properties saved = Disk.readProperties(file);
        return Optional.of(new StackOptions(
                Integer.parseInt(saved.getProperty("port")),
                Integer.parseInt(saved.getProperty("instances")),
                RedisTopology.parse(saved.getProperty("redis")),
                saved.stringPropertyNames().stream()
                        .filter(key -> key.startsWith(VARIABLE))
                        .collect(toMap(key -> key.substring(VARIABLE.length()), saved::getProperty)),
                Boolean.parseBoolean(saved.getProperty("mailpit")),
                MysqlTopology.parse(saved.getProperty("mysql", "single")),
                KafkaTopology.parse(saved.getProperty("kafka", "single"))));
    }

    void write(StackOptions options) {
        var saved = new Properties();
        saved.setProperty("port", String.valueOf(options.port()));
        saved.setProperty("instances", String.valueOf(options.instances()));
        saved.setProperty("redis", options.redis().label());
        saved.setProperty("mysql", options.mysql().label());
        saved.setProperty("kafka", options.kafka().label());
        saved.setProperty("mailpit", String.valueOf(options.mailpit()));
        options.environment().forEach((name, value) -> saved.setProperty(VARIABLE + name, value));
        Disk.writeProperties(file, saved);
    }

    void delete() {
        Disk.delete(file);
    }
}
