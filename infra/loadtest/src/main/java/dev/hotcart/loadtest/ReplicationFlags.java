package dev.hotcart.loadtest;

import dev.hotcart.infra.KafkaTopology;
import dev.hotcart.infra.MysqlTopology;
import dev.hotcart.infra.RedisTopology;
import picocli.CommandLine.Option;

/** The flags that put a stack on a MySQL group or a Kafka cluster. */
public final class ReplicationFlags {
    @Option(names = "--mysql", paramLabel = "TOPOLOGY", description = "single or group.")
    String mysql = "single";

    @Option(names = "--kafka", paramLabel = "TOPOLOGY", description = "single or cluster.")
    String kafka = "single";

    public MysqlTopology mysql() {
        return MysqlTopology.parse(mysql);
    }

    public Topology with(RedisTopology redis) {
        return new Topology(redis, mysql(), KafkaTopology.parse(kafka));
    }
}
