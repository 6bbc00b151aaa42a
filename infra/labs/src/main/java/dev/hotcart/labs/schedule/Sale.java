package dev.hotcart.labs.schedule;

import static java.util.Objects.requireNonNull;

import dev.hotcart.labs.rig.OrderForm;
import dev.hotcart.labs.rig.Rig;
import dev.hotcart.labs.rig.Seller;
import dev.hotcart.labs.rig.Statements;
import dev.hotcart.labs.rig.Storage;
import dev.hotcart.labs.rig.Timeline;
import dev.hotcart.labs.rig.Verdict;
import dev.hotcart.labs.rig.Waits;
import dev.hotcart.labs.rig.Way;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** One new SKU, with Ada buying on instance A and Bob on instance B. */
final class Sale implements AutoCloseable {
    final class Buyer {
        private final String name;
        private final String instanceName;
        private final Seller instance;
        private final OrderForm form;
        private @Nullable CompletableFuture<Boolean> request;
        private @Nullable Boolean response;

        private Buyer(String name, String instanceName, Seller instance, OrderForm form) {
            this.name = name;
            this.instanceName = instanceName;
            this.instance = instance;
            this.form = form;
        }

        void startOrder() {
            timeline.note(name, "orders on instance " + instanceName);
            request = Waits.start(() -> instance.order(form));
        }

        void order() {
            startOrder();
            awaitResponse(Waits.PATIENCE);
        }

        boolean isDone() {
            return request != null && request.isDone();
        }

        /** Notes the response, unless that has been done. */
        void awaitResponse(Duration patience) {
            if (response != null) {
                return;
            }
            if (Waits.atMost(patience, this::isDone)) {
                response = requireNonNull(request).join();
                timeline.note(name, response ? "is told: it is yours" : "is told: sold out");
            } else {
                timeline.note(name, "has no response yet");
            }
        }
    }

    final String sku;
    final Buyer ada;
    final Buyer bob;

    private final int units;
    private final Storage storage;
    private final Timeline timeline;

    /** Logs an exception and goes on, where the JDK's would silently drop the task. */
    private final ThreadPoolTaskScheduler background = new ThreadPoolTaskScheduler();

    Sale(Rig rig, Way<Seller> way, Timeline timeline, int units) {
        this.units = units;
        this.storage = way.storage();
        this.timeline = timeline;
        this.sku = storage.newSku(units);
        this.ada = new Buyer("Ada", "A", way.instanceA(), rig.newOrder(0, sku));
        this.bob = new Buyer("Bob", "B", way.instanceB(), rig.newOrder(1, sku));
        background.setWaitForTasksToCompleteOnShutdown(true);
        background.initialize();
        for (Seller instance : List.of(way.instanceA(), way.instanceB())) {
            var _ = background.scheduleWithFixedDelay(instance::workInBackground, Duration.ofMillis(50));
        }
    }

    boolean readsStock(String sql) {
        return sql.contains(sku) && sql.startsWith("SELECT") && sql.contains("FROM stock");
    }

    boolean locksOrWritesStock(String sql) {
        return writesStock(sql) || (readsStock(sql) && sql.contains("FOR UPDATE"));
    }

    /** Puts each write of the stock on the timeline, as MySQL got it. */
    Statements.Watch showWrites() {
        return Statements.watch(new Statements.Watcher() {
            @Override
            public void after(String sql, long changedRows) {
                if (writesStock(sql)) {
                    timeline.note(
                            "MySQL", "changes " + Timeline.count(changedRows, "row") + ": " + sql.replace(sku, "shoe"));
                }
            }
        });
    }

    long buyersTold(boolean response) {
        return Stream.of(ada, bob)
                .filter(buyer -> Objects.equals(buyer.response, response))
                .count();
    }

    /** For a sale with more buyers than units: each unit is sold once, and each "it is yours" has its order. */
    Verdict verdict() {
        int orders = storage.orders(sku).size();
        return new Verdict(
                orders == units && buyersTold(true) == orders,
                "%s, %s in MySQL; %d told \"it is yours\", %d told \"sold out\""
                        .formatted(
                                Timeline.count(units, "unit"),
                                Timeline.count(orders, "order"),
                                buyersTold(true),
                                buyersTold(false)));
    }

    /** A request that was stopped must not run on into the next scene. */
    @Override
    public void close() {
        background.shutdown();
        Waits.atMost(
                Waits.PATIENCE, () -> Stream.of(ada, bob).allMatch(buyer -> buyer.request == null || buyer.isDone()));
    }

    private boolean writesStock(String sql) {
        return sql.contains(sku) && sql.startsWith("UPDATE stock");
    }
}
