package dev.hotcart.pricing;

import static dev.hotcart.testkit.Crowd.atOnce;
import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.testkit.TestShop;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CouponGuessesTest {

    private static final int QUOTA = 20;

    private final TestShop shop = PricingShop.get();
    private final String code = UUID.randomUUID().toString();
    private final long customer = shop.bean(0, Ids.class).next();

    @BeforeEach
    void createCoupon() {
        shop.admin()
                .post("/admin/coupons", json("{'code':'%s','amountOff':5}", code))
                .expect(201);
    }

    @Test
    void aBlockedGuesserIsRefusedForRightAndWrongCodesAlike() {
        assertThat(atOnce(QUOTA + 10, i -> admit(0, customer, "GUESS" + i)))
                .filteredOn("passed"::equals)
                .hasSize(QUOTA);
        long lookups = lookups();

        assertThat(List.of(admit(0, customer, code), admit(1, customer, code), admit(1, customer, "GUESS")))
                .containsOnly("rate-limited");
        assertThat(lookups()).isEqualTo(lookups);
        assertThat(List.of(admit(1, customer, ""), admit(1, customer + 1, code)))
                .containsOnly("passed");
    }

    @Test
    void aRightCodeUsesNoQuotaAndACrowdSharesItsLookup() {
        long before = lookups();

        assertThat(atOnce(300, i -> admit(i % 2, customer + 100 + i, code))).containsOnly("passed");
        assertThat(IntStream.rangeClosed(0, QUOTA).mapToObj(_ -> admit(0, customer, code)))
                .containsOnly("passed");

        assertThat(lookups() - before).isBetween(2L, 4L);
    }

    private long lookups() {
        return shop.backends().statementsLike("SELECT EXISTS%`coupon`%");
    }

    private String admit(int instance, long customerId, String guess) {
        try {
            shop.bean(instance, CouponGuesses.class).admit(customerId, guess);
            return "passed";
        } catch (Problem refusal) {
            return refusal.code();
        }
    }
}
