package dev.hotcart.infra;

import java.util.Map;

/**
 * The shape of a {@link Stack}.
 *
 * @param port of the first shop instance; the others take the ports after it
 * @param instances 0 runs the servers alone
 * @param environment variables for the instances, which win over the ones that the stack sets
 * @param mailpit whether Mailpit runs too, as the instances' SMTP server
 */
public record StackOptions(
        int port,
        int instances,
        RedisTopology redis,
        Map<String, String> environment,
        boolean mailpit,
        MysqlTopology mysql,
        KafkaTopology kafka) {

    public static final StackOptions DEFAULTS = new StackOptions(
            8080, 1, RedisTopology.SINGLE, Map.of(), false, MysqlTopology.SINGLE, KafkaTopology.SINGLE);

    private static final int MAX_INSTANCES = 16;
    private static final int MAX_PORT = 65_535;

    public StackOptions {
        if (instances < 0 || instances > MAX_INSTANCES) {
            throw new InfraException("--instances must be from 0 to %d, not %d.".formatted(MAX_INSTANCES, instances));
        }
        int highestFirstPort = MAX_PORT - Math.max(0, instances - 1);
        if (port < 1 || port > highestFirstPort) {
            throw new InfraException("--port must be from 1 to %d, not %d.".formatted(highestFirstPort, port));
        }
        environment = Map.copyOf(environment);
    }

    /** The flags of {@code ./hotcart up} that give this shape. */
    public String flags() {
        return "--port %d --instances %d --redis %s --mysql %s --kafka %s"
                .formatted(port, instances, redis.label(), mysql.label(), kafka.label());
    }
}
