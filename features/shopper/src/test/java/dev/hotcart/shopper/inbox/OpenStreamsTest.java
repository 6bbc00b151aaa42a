package dev.hotcart.shopper.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Unavailable;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Crowd;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.redisson.api.RScript;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyEmitter;

class OpenStreamsTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();

    @Test
    void aThousandStreamsShareAFewRedisConnections() {
        List<Client> customers = shop.newCustomers(100);
        Item gift = shop.newItem(0, 100);
        List<EventStream> streams = Crowd.inTurns(1000, 8, i -> new EventStream(customers.get(i % 100)));
        try {
            Crowd.inTurns(100, 8, i -> customers.get(i).order(gift, 1).expect(201));

            streams.forEach(stream -> stream.expect("order.paid"));
            Long connections = shop.backends()
                    .redis()
                    .getScript()
                    .eval(
                            RScript.Mode.READ_WRITE,
                            "return tonumber(redis.call('INFO', 'clients'):match('connected_clients:(%d+)'))",
                            RScript.ReturnType.LONG);
            assertThat(connections).isLessThan(100);
        } finally {
            streams.forEach(EventStream::close);
        }
    }

    @Test
    void aCustomerHasTenStreamsAndOneThatHungUpMakesRoom() {
        List<EventStream> streams = Crowd.inTurns(10, 1, _ -> new EventStream(customer));

        customer.get("/me/events").expectProblem(429, "too-many-streams");

        streams.forEach(EventStream::close);
        await().untilAsserted(() -> new EventStream(customer).close());
    }

    @Test
    void aStreamWhoseClientHungUpIsLeftForTomcatToEnd() {
        long id = Long.parseLong(customer.id());
        var client = new ResponseBodyEmitter() {
            boolean completed;

            @Override
            public void send(Object events, MediaType type) throws IOException {
                throw new IOException("Broken pipe");
            }

            @Override
            public void complete() {
                completed = true;
            }
        };

        InboxStreams.follow(
                new InboxReader(shop.bean(0, Inboxes.class), id, ""),
                shop.bean(0, Doorbells.class).install(id),
                client,
                () -> true);

        assertThat(client.completed).isFalse();
    }

    @Test
    void aQuietStreamHasHeartbeatsUntilItsSessionEnds() {
        try (EventStream stream = new EventStream(customer.on(1))) {
            await().until(() -> stream.heartbeats() >= 2);
            customer.delete("/sessions/current").expect(204);

            await().until(stream::hasEnded);
        }
    }

    @Test
    void aStreamEndsAfterItsLifetime() {
        try (EventStream stream = new EventStream(customer)) {
            shop.clock().advance(Duration.ofMinutes(30));

            await().until(stream::hasEnded);
        }
    }

    @Test
    void newsAndShutdownWakeAStreamBetweenHeartbeats() {
        Doorbells doorbells = doorbellsWithoutHeartbeat();
        try (Doorbells.Doorbell bell = doorbells.install(Long.parseLong(customer.id()))) {
            assertThatThrownBy(() -> doorbells.install(1)).isInstanceOf(Unavailable.class);

            customer.order(shop.newItem(0, 1), 1).expect(201);
            await().until(bell::await);

            doorbells.endAll();
            await().until(() -> !bell.await());
        }
    }

    @Test
    void aStreamLooksForNewsOnceItsInstanceListensAgain() {
        try (Doorbells.Doorbell bell = doorbellsWithoutHeartbeat().install(Long.parseLong(customer.id()))) {
            shop.during(shop.backends().redisLink().down(), () -> {});

            await().until(bell::await);
        }
    }

    private Doorbells doorbellsWithoutHeartbeat() {
        Duration never = Duration.ofDays(1);
        return new Doorbells(
                new InboxSettings(1, 1, never, never), shop.bean(1, Redis.class), new SimpleMeterRegistry());
    }
}
