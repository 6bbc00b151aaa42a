package dev.hotcart.order.placement;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.order.OrderTerms;
import dev.hotcart.order.domain.Order;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import dev.hotcart.testkit.TestShop;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same random requests go to two copies of one small shop: as one batch, and one by one. */
class BatchEquivalenceTest {

    private final TestShop shop = TestShop.shared();
    private final OrderBatch committer = shop.bean(0, OrderBatch.class);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void aBatchGivesWhatItsRequestsWouldGiveOneByOne(long seed) {
        Copy together = new Copy(seed);
        Copy inTurn = new Copy(seed);

        List<String> asABatch =
                together.describe(committer.placeInMysql(together.requests).outcomes());
        List<String> oneByOne = inTurn.describe(inTurn.requests.stream()
                .map(request ->
                        committer.placeInMysql(List.of(request)).outcomes().getFirst())
                .toList());

        assertThat(asABatch)
                .isEqualTo(oneByOne)
                .anyMatch(outcome -> outcome.startsWith("placed"))
                .contains("sold-out");
    }

    private final class Copy {

        final List<OrderRequest> requests;

        private final List<Client> customers = shop.newCustomers(3);
        private final List<Item> items = List.of(shop.newItem(999, 25), shop.newItem(70, 4), shop.newItem(300, 12));
        private final List<String> codes = List.of(
                coupon("'percentOff':15,'maxUses':3"),
                coupon("'amountOff':90,'maxUsesPerCustomer':1,'minSubtotal':400"));

        Copy(long seed) {
            Instant now = shop.clock().instant();
            items.getLast()
                    .scheduleSale(200, now.minusSeconds(1), now.plusSeconds(3600), ",'limitPerCustomer':3")
                    .expect(201);
            RandomGenerator random = new SplittableRandom(seed);
            List<OrderRequest> made = new ArrayList<>();
            while (made.size() < 40) {
                boolean isRetry = !made.isEmpty() && random.nextInt(8) == 0;
                made.add(isRetry ? made.get(random.nextInt(made.size())) : request(random));
            }
            requests = made;
        }

        /** With what is left afterwards. */
        List<String> describe(List<Outcome> outcomes) {
            Stream<String> answers = outcomes.stream()
                    .map(outcome -> outcome instanceof Outcome.Placed(Order order)
                            ? "placed " + order.details().total() + " "
                                    + order.details().discount()
                            : outcome.label());
            Stream<String> uses = codes.stream()
                    .map(code -> shop.admin().get("/admin/coupons?code=" + code).text("/items/0/uses"));
            return Stream.of(answers, items.stream().map(item -> item.stock().toString()), uses)
                    .flatMap(part -> part)
                    .toList();
        }

        private OrderRequest request(RandomGenerator random) {
            Map<String, Integer> quantities = new LinkedHashMap<>();
            random.ints(random.nextInt(1, 3), 0, items.size())
                    .forEach(item -> quantities.put(items.get(item).sku(), 1 + item % 2 + quantities.size()));
            long customerId = Long.parseLong(
                    customers.get(random.nextInt(customers.size())).id());
            String code = random.nextBoolean() ? codes.get(random.nextInt(codes.size())) : null;
            Long expectedTotal = random.nextInt(8) == 0 ? 999L : null;
            return OrderRequest.direct(
                    new IdempotencyKey(customerId, "key-" + random.nextInt(60)),
                    new OrderTerms(expectedTotal, null, null, code, null, null),
                    quantities);
        }

        private String coupon(String terms) {
            String code = UUID.randomUUID().toString();
            shop.admin()
                    .post("/admin/coupons", json("{'code':'%s',%s}", code, terms))
                    .expect(201);
            return code;
        }
    }
}
