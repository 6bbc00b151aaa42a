package dev.hotcart.pricing;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.dao.OptimisticLockingFailureException;

/** Promise P12, with batches run as checkout runs them, on two instances. */
class CouponUsesTest {

    private final TestShop shop = PricingShop.get();
    private final String code = UUID.randomUUID().toString();

    /** With one use, this is saleor#544. */
    @ParameterizedTest
    @CsvSource({"1, 2, 1", "100, 12, 25", "300, 12, 25"})
    void racingBatchesTakeExactlyTheUsesThatThereAre(int maxUses, int batches, int size) {
        String path = create(code, "'maxUses':" + maxUses);

        List<Integer> accepted = atOnce(
                batches,
                i -> checkOut(
                        i % 2,
                        IntStream.range(0, size)
                                .mapToObj(j -> new CouponUse(code, (long) i * size + j))
                                .toList()));

        assertThat(accepted.stream().mapToInt(count -> count).sum()).isEqualTo(maxUses);
        assertThat(shop.admin().get(path).number("/uses")).isEqualTo(maxUses);
    }

    @Test
    void racingBatchesKeepACustomerWithinEachLimit() {
        List<String> paths =
                List.of(create(code, "'maxUsesPerCustomer':3"), create(code + "B", "'maxUsesPerCustomer':1"));
        List<CouponUse> uses = List.of(new CouponUse(code, 7), new CouponUse(code + "b", 7), new CouponUse(code, 7));

        atOnce(8, i -> checkOut(i % 2, i < 4 ? uses : uses.subList(1, 3)));

        assertThat(paths)
                .extracting(path -> shop.admin().get(path).number("/uses"))
                .containsExactly(3L, 1L);
        assertThat(checkOut(0, List.of(new CouponUse(code, 8)))).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'maxUses':1", "'maxUsesPerCustomer':1"})
    void aBatchThatWasOvertakenStoresNothing(String limit) {
        String path = create(code, limit);
        CouponBatch slow = takeOne();

        assertThat(checkOut(1, List.of(new CouponUse(code, 7)))).isOne();

        assertLosesTheRace(slow);
        assertThat(shop.admin().get(path).number("/uses")).isOne();
    }

    @Test
    void aBatchThatReadACouponBeforeItEndedStoresNothing() {
        String path = create(code, "'maxUses':5");
        CouponBatch slow = takeOne();

        shop.admin().delete(path).expect(204);

        assertLosesTheRace(slow);
    }

    @Test
    void aUseThatIsGivenBackCanBeTakenAgain() {
        String path = create(code, "'maxUses':3,'maxUsesPerCustomer':2");
        CouponUse ada = new CouponUse(code, 1);
        CouponUse bob = new CouponUse(code, 2);
        assertThat(checkOut(0, List.of(ada, ada, ada, bob, bob))).isEqualTo(3);
        shop.admin()
                .put(path, json("{'code':'%s','amountOff':5,'maxUses':2}", code))
                .expectInvalid("maxUses");

        shop.bean(1, Transactions.class).run(() -> shop.bean(1, Coupons.class).release(List.of(ada, ada)));

        assertThat(shop.admin().get(path).number("/uses")).isOne();
        assertThat(checkOut(1, List.of(ada, ada, bob))).isEqualTo(2);
    }

    @Test
    void aBatchWithNoCodeAsksMysqlNothingAboutCoupons() {
        long before = shop.backends().statementsLike("%`coupon%");

        checkOut(0, List.of());

        assertThat(shop.backends().statementsLike("%`coupon%")).isEqualTo(before);
    }

    private int checkOut(int instance, List<CouponUse> uses) {
        Coupons coupons = shop.bean(instance, Coupons.class);
        return shop.bean(instance, Transactions.class).callWithAttempt(attempt -> {
            CouponBatch batch = coupons.load(uses, attempt > 1);
            int accepted = 0;
            for (CouponUse use : uses) {
                if (batch.judge(use).isEmpty()) {
                    batch.take(use);
                    accepted++;
                }
            }
            coupons.store(batch);
            return accepted;
        });
    }

    private CouponBatch takeOne() {
        CouponUse use = new CouponUse(code, 7);
        CouponBatch batch = shop.bean(0, Coupons.class).load(List.of(use), false);
        batch.take(use);
        return batch;
    }

    private void assertLosesTheRace(CouponBatch batch) {
        assertThatThrownBy(() -> shop.bean(0, Transactions.class)
                        .run(() -> shop.bean(0, Coupons.class).store(batch)))
                .hasRootCauseInstanceOf(OptimisticLockingFailureException.class);
    }

    private String create(String newCode, String limits) {
        return "/admin/coupons/"
                + shop.admin()
                        .post("/admin/coupons", json("{'code':'%s','amountOff':5,%s}", newCode, limits))
                        .expect(201)
                        .id();
    }
}
