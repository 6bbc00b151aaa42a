package dev.hotcart.infra;

import java.util.List;

public enum RedisTopology {
    /** One server. */
    SINGLE,
    /** A master named {@code hotcart} and two replicas, watched by three sentinels. */
    SENTINEL,
    /** Three masters with a replica each. */
    CLUSTER;

    public static RedisTopology parse(String label) {
        return Labels.parse(label, "Redis", List.of(values()));
    }

    /** The name in flags and settings. */
    public String label() {
        return Labels.of(this);
    }
}
