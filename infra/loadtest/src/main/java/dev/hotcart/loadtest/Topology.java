package dev.hotcart.loadtest;

import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;

/** How each of the three servers is run. */
public record Topology(RedisTopology redis, MysqlTopology mysql, KafkaTopology kafka) {

    public boolean isReplicated() {
        return mysql == MysqlTopology.GROUP && kafka == KafkaTopology.CLUSTER;
    }

    /** For a folder's name. */
    public String label() {
        return redis.label()
                + (mysql == MysqlTopology.GROUP ? "-group" : "")
                + (kafka == KafkaTopology.CLUSTER ? "-brokers" : "");
    }
}
