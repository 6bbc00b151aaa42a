package dev.hotcart.order.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.catalog.Offer;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.pricing.Basket;
import dev.hotcart.pricing.Quote;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Three mugs are in stock, at 500 each. */
class BatchDecisionTest {

    private static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");
    private static final Map<String, Offer> OFFERS =
            Map.of("MUG", new Offer("MUG", 1, "Mug", 500, null, null, Map.of(), null, true, 0, null));

    private final Allocation stock = new Allocation(Map.of("MUG", new StockSnapshot("MUG", 3, 1)));
    private final EarlierOrders earlier = new EarlierOrders();
    private final List<CheckoutRule.Round> rules = new ArrayList<>();

    @Test
    void eachOrderSeesWhatTheOnesBeforeItTook() {
        assertThat(decide(mugs("a", 2), mugs("b", 2), mugs("c", 1))).containsExactly("placed", "sold-out", "placed");
        assertThat(stock.after("MUG").available()).isZero();
    }

    @Test
    void aDoubleClickMakesOneOrderEvenOfTheLastUnits() {
        assertThat(decide(mugs("a", 3), mugs("a", 3))).containsExactly("placed", "repeated");
    }

    @Test
    void aKeyThatMadeAnotherOrderIsRefusedButARefusalUsesUpNoKey() {
        earlier.add(7, mugs("a", 1).key(), mugs("a", 1)::fingerprint);

        assertThat(decide(mugs("a", 2), mugs("b", 4), mugs("b", 3)))
                .containsExactly("idempotency-key-reused", "sold-out", "placed");
    }

    @Test
    void anOrderHasAllItsLinesOrNone() {
        assertThat(decide(request("a", OrderTerms.NONE, Map.of("MUG", 1, "JUG", 1))))
                .containsExactly("unknown-sku");
        assertThat(stock.after("MUG").available()).isEqualTo(3);
    }

    @Test
    void anOrderThatWouldCostAnythingElseThanExpectedTakesNothing() {
        OrderRequest tooHopeful = request("a", new OrderTerms(499L, null, null, null, null, null), Map.of("MUG", 1));

        assertThat(decide(tooHopeful, mugs("b", 3))).containsExactly("price-changed", "placed");
    }

    @Test
    void soldOutComesBeforeAnyRule() {
        rules.add(_ -> Optional.of(Problem.conflict("limit-reached", "No")));

        assertThat(decide(mugs("a", 4), mugs("b", 1))).containsExactly("sold-out", "limit-reached");
    }

    @Test
    void oneRevisionOfACartMakesOneOrder() {
        UUID revision = UUID.randomUUID();
        Function<String, OrderRequest> cart =
                key -> OrderRequest.fromCart(new IdempotencyKey(1, key), OrderTerms.NONE, Map.of("MUG", 1), revision);

        assertThat(decide(cart.apply("a"), cart.apply("b"))).containsExactly("placed", "already-ordered");
    }

    private List<String> decide(OrderRequest... requests) {
        IdentityHashMap<OrderRequest, CheckoutRule.Purchase> purchases = new IdentityHashMap<>();
        Stream.of(requests).forEach(request -> purchases.put(request, request.toPurchase(OFFERS)));
        PricesAndRules terms =
                new PricesAndRules(OFFERS, purchases, rules, (_, basket) -> quote(basket), NOW, Duration.ofMinutes(15));
        BatchDecision decision =
                new BatchDecision(stock, terms, earlier, new Ids(Clock.fixed(NOW, ZoneOffset.UTC), () -> 1));
        return Stream.of(requests).map(decision::decide).map(Outcome::label).toList();
    }

    private static Quote quote(Basket basket) {
        int mugs = basket.lines().getFirst().quantity();
        long total = 500L * mugs;
        return new Quote(
                List.of(new Quote.Line("MUG", "Mug", Map.of(), 500, mugs, 0, 0, total, BigDecimal.ZERO)),
                total,
                0,
                0,
                0,
                total,
                "USD",
                0,
                0,
                null,
                null,
                null,
                List.of());
    }

    private static OrderRequest mugs(String key, int quantity) {
        return request(key, OrderTerms.NONE, Map.of("MUG", quantity));
    }

    private static OrderRequest request(String key, OrderTerms terms, Map<String, Integer> quantities) {
        return OrderRequest.direct(new IdempotencyKey(1, key), terms, quantities);
    }
}
