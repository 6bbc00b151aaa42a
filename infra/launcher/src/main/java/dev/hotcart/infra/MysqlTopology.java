package dev.hotcart.infra;

import java.util.List;

public enum MysqlTopology {
    /** One server. */
    SINGLE,
    /** Three members of Group Replication, of which one is the primary. */
    GROUP;

    public static MysqlTopology parse(String label) {
        return Labels.parse(label, "MySQL", List.of(values()));
    }

    /** The name in flags. */
    public String label() {
        return Labels.of(this);
    }
}
