package dev.hotcart.redis.client;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.infra.Endpoint;
import dev.hotcart.infra.RedisTopology;
import dev.hotcart.infra.ServerProcess;
import dev.hotcart.infra.TestServers;
import dev.hotcart.infra.server.Home;
import dev.hotcart.infra.server.Redis;
import dev.hotcart.redis.RawRedis;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.client.RedisException;

/** On servers of its own, whose sentinels let in only the user "watcher". */
@EnabledIf(TestServers.LOCAL)
class SentinelTest {

    private static Redis servers;

    @BeforeAll
    static void start() {
        servers = Redis.in(new Home(TestServers.newHome()), RedisTopology.SENTINEL);
        servers.start();
        for (ServerProcess server : servers.processes()) {
            RawRedis operator = new RawRedis(server.endpoint());
            if (servers.sentinels().contains(server)) {
                operator.run(
                        "ACL SETUSER watcher on >watching +@all &*",
                        "SENTINEL CONFIG SET sentinel-user watcher",
                        "SENTINEL CONFIG SET sentinel-pass watching",
                        "ACL SETUSER default off");
            } else {
                operator.run("ACL SETUSER shop on >selling +@all ~* &*");
            }
        }
    }

    @AfterAll
    static void stop() {
        servers.processes().forEach(ServerProcess::kill);
    }

    @Test
    void sentinelsAndDataHaveSeparateCredentials() {
        connect("shop", "selling", "watching", SentinelTest::writeAndRead);
    }

    @Test
    void onlyTheSentinelsMayHaveCredentials() {
        connect(null, null, "watching", SentinelTest::writeAndRead);
    }

    @Test
    void theDataPasswordDoesNotOpenTheseSentinels() {
        assertThatThrownBy(() -> connect("shop", "selling", null, SentinelTest::writeAndRead))
                .isInstanceOf(RedisException.class);
    }

    @Test
    void aLockDoesNotWaitForALaggingReplica() {
        ServerProcess replica = servers.processes().get(2);
        connect("shop", "selling", "watching", client -> {
            RLock lock = client.getLock("lock");
            replica.freeze();
            try {
                Instant start = Instant.now();
                for (int i = 0; i < 5; i++) {
                    assertThat(lock.tryLock()).isTrue();
                    lock.unlock();
                }
                // Redisson's default is a second for each of the ten.
                assertThat(Duration.between(start, Instant.now())).isLessThan(Duration.ofSeconds(4));
            } finally {
                replica.thaw();
            }
        });
    }

    private static void writeAndRead(RedissonClient client) {
        client.getBucket("greeting").set("hello");
        assertThat(client.getBucket("greeting").get()).isEqualTo("hello");
    }

    private static void connect(
            @Nullable String user,
            @Nullable String password,
            @Nullable String sentinelPassword,
            Consumer<RedissonClient> test) {
        RedissonClient client = Redisson.create(new RedisSettings(
                        RedisSettings.Topology.SENTINEL,
                        servers.endpoints().stream().map(Endpoint::toString).toList(),
                        "hotcart",
                        user,
                        password,
                        "watcher",
                        sentinelPassword,
                        false,
                        Duration.ofSeconds(2))
                .toRedissonConfig());
        try {
            test.accept(client);
        } finally {
            client.shutdown(0, 1, SECONDS);
        }
    }
}
