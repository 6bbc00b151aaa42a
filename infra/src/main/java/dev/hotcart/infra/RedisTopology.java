package dev.hotcart.infra;

import java.util.Arrays;
import java.util.Locale;

public enum RedisTopology {
    /** One server. */
    SINGLE,
    /** A master named {@code hotcart} and two replicas, watched by three sentinels. */
    SENTINEL,
    /** Three masters with a replica each. */
    CLUSTER;

    public static RedisTopology parse(String label) {
        return Arrays.stream(values())
                .filter(topology -> topology.label().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> new InfraException(
                        "'%s' is not a Redis topology: use single, sentinel or cluster.".formatted(label)));
    }

    /** The name in flags and settings. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
