package dev.hotcart.order;

import static dev.hotcart.testkit.Json.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.Item.Stock;
import dev.hotcart.testkit.TestShop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Random sequences against the real shop and against a model that is only a list of orders. */
class OrderModelTest {

    enum Verb {
        PLACE,
        REPEAT,
        PAY,
        CANCEL,
        EXPIRE,
        RESTOCK,
        FLUSH_REDIS
    }

    /** {@code pick} chooses an order, and {@code units} how much of each of the two SKUs. */
    record Step(Verb verb, int instance, int pick, List<Integer> units) {}

    private static final class ModelOrder {
        final String id;
        final String key;
        final List<Integer> units;
        String status = "PENDING_PAYMENT";
        boolean refundDue;

        ModelOrder(String id, String key, List<Integer> units) {
            this.id = id;
            this.key = key;
            this.units = units;
        }

        void endIfPending(String next) {
            status = status.equals("PENDING_PAYMENT") ? next : status;
        }
    }

    private static final int FIRST_STOCK = 5;

    @Property(tries = 20, seed = "20261225", shrinking = ShrinkingMode.OFF)
    void theShopAgreesWithTheModelAfterEveryStep(@ForAll("sequences") List<Step> steps) {
        Run run = new Run();
        for (Step step : steps) {
            run.take(step);
            run.compareStock();
        }
        run.compareOrders();
    }

    @Provide
    Arbitrary<List<Step>> sequences() {
        Arbitrary<Verb> verbs =
                Arbitraries.oneOf(Arbitraries.of(Verb.class), Arbitraries.of(Verb.PLACE, Verb.PAY, Verb.CANCEL));
        Arbitrary<List<Integer>> units =
                Arbitraries.integers().between(1, 3).list().ofMinSize(1).ofMaxSize(2);
        return Combinators.combine(
                        verbs, Arbitraries.of(0, 1), Arbitraries.integers().between(0, 99), units)
                .as(Step::new)
                .list()
                .ofMinSize(15)
                .ofMaxSize(25);
    }

    private static final class Run {

        private final TestShop shop = TestShop.shared();
        private final Client customer = shop.newCustomer();
        private final List<Item> items = List.of(shop.newItem(100, FIRST_STOCK), shop.newItem(70, FIRST_STOCK));
        private final long[] received = {FIRST_STOCK, FIRST_STOCK};
        private final List<ModelOrder> orders = new ArrayList<>();

        void take(Step step) {
            Client client = customer.on(step.instance());
            Optional<ModelOrder> picked =
                    orders.isEmpty() ? Optional.empty() : Optional.of(orders.get(step.pick() % orders.size()));
            switch (step.verb()) {
                case PLACE -> place(client, step.units());
                case REPEAT ->
                    picked.ifPresent(order -> assertThat(client.withKey(order.key)
                                    .order(body(order.units))
                                    .expect(201)
                                    .id())
                            .isEqualTo(order.id));
                case PAY ->
                    picked.ifPresent(order -> {
                        order.endIfPending("PAID");
                        order.refundDue = !order.status.equals("PAID");
                        assertThat(client.pay(order.id).expect(200).text("/status"))
                                .isEqualTo(order.status);
                    });
                case CANCEL ->
                    picked.ifPresent(order -> {
                        order.endIfPending("CANCELLED");
                        client.cancel(order.id).expect(order.status.equals("PAID") ? 409 : 200);
                    });
                case EXPIRE -> expire();
                case RESTOCK -> {
                    received[step.instance()] += step.units().getFirst();
                    items.get(step.instance()).restock(step.units().getFirst()).expect(201);
                }
                case FLUSH_REDIS -> shop.backends().flushRedis();
            }
        }

        void compareStock() {
            IntStream.range(0, items.size())
                    .forEach(sku -> assertThat(items.get(sku).stock()).isEqualTo(stockOf(sku)));
        }

        void compareOrders() {
            assertThat(customer.get("/orders?limit=100").texts("/items", "status"))
                    .containsExactlyInAnyOrderElementsOf(
                            orders.stream().map(order -> order.status).toList());
            orders.forEach(order ->
                    assertThat(Provider.refundsOf(shop.admin(), order.id)).hasSize(order.refundDue ? 1 : 0));
        }

        private void place(Client client, List<Integer> units) {
            String key = UUID.randomUUID().toString();
            Answer answer = client.withKey(key).order(body(units));
            if (IntStream.range(0, units.size())
                    .allMatch(sku -> units.get(sku) <= stockOf(sku).available())) {
                orders.add(new ModelOrder(answer.expect(201).id(), key, units));
            } else {
                answer.expectProblem(409, "sold-out");
            }
        }

        /** The close runs in the background, so this also waits until the gate has heard of the returned stock. */
        private void expire() {
            shop.clock().advance(Duration.ofMinutes(15));
            orders.forEach(order -> order.endIfPending("CLOSED"));
            await().untilAsserted(this::compareStock);
            IntStream.range(0, items.size())
                    .filter(sku -> stockOf(sku).available() > 0)
                    .forEach(sku -> await().until(() -> customer.order(json(
                                    "{'lines':[{'sku':'%s','quantity':%d}],'expectedTotal':0}",
                                    items.get(sku).sku(), stockOf(sku).available()))
                            .outcome()
                            .equals("409 price-changed")));
        }

        private Stock stockOf(int sku) {
            long reserved = unitsIn("PENDING_PAYMENT", sku);
            long sold = unitsIn("PAID", sku);
            return new Stock(received[sku] - reserved - sold, reserved, sold);
        }

        private long unitsIn(String status, int sku) {
            return orders.stream()
                    .filter(order -> order.status.equals(status) && sku < order.units.size())
                    .mapToLong(order -> order.units.get(sku))
                    .sum();
        }

        private String body(List<Integer> units) {
            return json(
                    "{'lines':[%s]}",
                    IntStream.range(0, units.size())
                            .mapToObj(sku -> json(
                                    "{'sku':'%s','quantity':%d}", items.get(sku).sku(), units.get(sku)))
                            .collect(joining(",")));
        }
    }
}
