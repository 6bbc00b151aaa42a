package dev.hotcart.shopper.inbox;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Event;
import dev.hotcart.shopper.TokyoShop;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InboxTest {

    private final TestShop shop = TokyoShop.get();
    private final Client customer = shop.newCustomer();
    private final Item item = shop.newItem(100, 10);

    @Test
    void newsOfOwnOrdersReachesBothInstances() {
        try (EventStream here = new EventStream(customer);
                EventStream there = new EventStream(customer.on(1))) {
            paidOrder(shop.newCustomer());
            String id = paidOrder(customer);
            shop.admin().post("/admin/orders/" + id + "/ship").expect(200);
            shop.admin()
                    .post("/admin/orders/" + id + "/refund", json("{'restock':true}"))
                    .expect(200);
            there.expect("order.paid", "order.shipped", "order.refunded");
            String unpaid = customer.order(item, 1).expect(201).id();
            shop.clock().advance(Duration.ofMinutes(16));

            await().untilAsserted(() -> assertThat(here.orderIds()).containsExactly(id, id, id, unpaid));
            there.expect("order.paid", "order.shipped", "order.refunded", "order.closed");
        }
    }

    @Test
    void aReconnectResumesWithNoGapAndNoRepeat() {
        paidOrder(customer);
        String lastId;
        try (EventStream first = new EventStream(customer)) {
            first.expect("order.paid");
            lastId = first.all("id").getLast();
        }
        String missed = paidOrder(customer);

        try (EventStream second = new EventStream(customer.on(1).with("Last-Event-ID", lastId))) {
            await().untilAsserted(() -> assertThat(second.orderIds()).containsExactly(missed));
        }
        customer.with("Last-Event-ID", "yesterday").get("/me/events").expectInvalid("Last-Event-ID");
    }

    @Test
    void aBatchThatComesAgainAfterACrashShowsOnceAndTheOldestEntriesMakeRoom() {
        List<Event<OrderEvent>> batch =
                IntStream.range(0, 1000).mapToObj(this::closing).toList();
        // The handler on its own is a delivery that reached Redis, and whose record never reached MySQL.
        Consumer<List<Event<OrderEvent>>> deliver =
                shop.bean(0, Inboxes.class).inboxDelivery().handler();
        deliver.accept(batch.subList(0, 1));
        String trimmedId = shop.bean(0, Inboxes.class)
                .readFrom(Long.parseLong(customer.id()), "0-0")
                .getFirst()
                .id();
        deliver.accept(batch);

        try (EventStream stream = new EventStream(customer.with("Last-Event-ID", trimmedId))) {
            await().until(() -> stream.all("id").size() == 500);
            deliver.accept(batch);
            deliver.accept(List.of(closing(1000)));

            await().untilAsserted(() -> assertThat(stream.orderIds().stream().skip(1))
                    .containsExactlyElementsOf(IntStream.rangeClosed(500, 1000)
                            .mapToObj(Integer::toString)
                            .toList()));
            assertThat(stream.all("event").getFirst()).isEqualTo("gap");
        }
    }

    @Test
    void anOpenStreamReportsAnEmptiedRedisAndGoesOn() {
        try (EventStream stream = new EventStream(customer)) {
            paidOrder(customer);
            stream.expect("order.paid");
            shop.backends().flushRedis();
            paidOrder(customer);

            stream.expect("order.paid", "gap", "order.paid");
        }
    }

    private Event<OrderEvent> closing(int orderId) {
        return new Event<>(
                orderId,
                "order.closed",
                1,
                Integer.toString(orderId),
                2,
                Instant.EPOCH,
                new OrderEvent.Closed(orderId, Long.parseLong(customer.id())),
                null);
    }

    private String paidOrder(Client buyer) {
        return buyer.pay(buyer.order(item, 1).expect(201).id()).expect(200).id();
    }
}
