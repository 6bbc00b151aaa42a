package dev.hotcart.shopper.inbox;

import dev.hotcart.customer.Customers;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.CustomerKeys;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Gatherers;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** One capped Stream for each customer. An entry's id in the Stream is its id as a server-sent event. */
@Component
class Inboxes implements CustomerKeys {

    record Entry(String id, String type, String data) {}

    /** Carries the id of each customer who has news. */
    static final String CHANNEL = "shopper:v1:inbox-news";

    static final int ENTRIES_PER_READ = 100;

    private static final int MAX_ENTRIES = 500;

    /** Only a batch whose transaction failed comes again, and this is more than a batch. */
    private static final int EVENTS_REMEMBERED = 2_000;

    private static final Duration IDLE_LIFETIME = Duration.ofDays(7);
    private static final LuaScript<Long> DELIVER = LuaScript.answeringNumber(Inboxes.class, "deliver.lua");
    private static final LuaScript<List<String>> READ = LuaScript.answeringStrings(Inboxes.class, "read.lua");

    private final Redis redis;
    private final JsonMapper json;
    private final Customers customers;

    Inboxes(Redis redis, JsonMapper json, Customers customers) {
        this.redis = redis;
        this.json = json;
        this.customers = customers;
    }

    /** Starts with the entry of this id, if it is still there. */
    List<Entry> readFrom(long customerId, String id) {
        return redis.run(READ, LuaScript.Call.on(keyOf(customerId), id, ENTRIES_PER_READ)).stream()
                .gather(Gatherers.windowFixed(3))
                .map(entry -> new Entry(entry.get(0), entry.get(1), entry.get(2)))
                .toList();
    }

    @Bean
    EventConsumer<OrderEvent> inboxDelivery() {
        return new EventConsumer<OrderEvent>(
                        "inbox",
                        List.of(
                                OrderEvent.Paid.class,
                                OrderEvent.Closed.class,
                                OrderEvent.Shipped.class,
                                OrderEvent.PartlyRefunded.class,
                                OrderEvent.Refunded.class),
                        events -> deliver(events, OrderEvent::customerId, Notice::ofOrder))
                .afterAnyRush();
    }

    @Bean
    EventConsumer<DrawResult> drawResultDelivery() {
        return new EventConsumer<>(
                "inbox-draws",
                List.of(DrawResult.Won.class, DrawResult.Lost.class),
                events -> deliver(events, DrawResult::customerId, Notice::ofDraw));
    }

    @Override
    public List<String> keysOf(long customerId) {
        return List.of(keyOf(customerId), keyOf(customerId) + ":delivered");
    }

    private <T> void deliver(List<Event<T>> events, ToLongFunction<T> customer, Function<Event<T>, Notice> notice) {
        Set<Long> erased = customers.erasedAmong(
                events.stream().map(event -> customer.applyAsLong(event.data())).toList());
        redis.runAll(
                DELIVER,
                events.stream()
                        .filter(event -> !erased.contains(customer.applyAsLong(event.data())))
                        .map(event -> delivering(event, customer.applyAsLong(event.data()), notice.apply(event)))
                        .toList());
    }

    private LuaScript.Call delivering(Event<?> event, long customerId, Notice notice) {
        return new LuaScript.Call(
                keysOf(customerId),
                List.of(
                        event.id(),
                        event.type(),
                        json.writeValueAsString(notice),
                        MAX_ENTRIES,
                        EVENTS_REMEMBERED,
                        IDLE_LIFETIME.toSeconds(),
                        redis.keyspace().map(CHANNEL),
                        customerId));
    }

    private static String keyOf(long customerId) {
        return "shopper:v1:inbox:{" + customerId + "}";
    }
}
