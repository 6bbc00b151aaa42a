package dev.hotcart.pricing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.pricing.coupon.CouponCodes;
import dev.hotcart.pricing.coupon.CouponTable;
import dev.hotcart.pricing.coupon.GuessSettings;
import dev.hotcart.redis.RateLimiter;
import dev.hotcart.redis.Redis;
import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Limits how many wrong codes a customer may try. Right codes use none of the quota. */
@Service
public class CouponGuesses implements AutoCloseable {

    private static final int MAX_REMEMBERED_CODES = 10_000;

    private final boolean enabled;
    private final RateLimiter wrongCodes;
    private final CouponTable table;
    private final Limit lookups;

    /** A code is never changed or deleted, so this cannot go stale. */
    private final Cache<String, Boolean> rightCodes =
            Caffeine.newBuilder().maximumSize(MAX_REMEMBERED_CODES).build();

    /** A customer's guesses take turns, or a burst of them would all be checked before the first was counted. */
    private final LoadingCache<Long, Limit> turns =
            Caffeine.newBuilder().weakValues().build(_ -> new Limit(1, Duration.ofSeconds(2)));

    CouponGuesses(GuessSettings settings, CouponTable table, Redis redis, Clock clock, Limits limits) {
        this.lookups = limits.named("coupon-lookups");
        this.enabled = settings.enabled();
        this.wrongCodes = new RateLimiter(
                "pricing:v1:limit:wrong-coupons",
                RateLimiter.Algorithm.SLIDING_WINDOW,
                settings.wrongCoupons(),
                redis,
                clock);
        this.table = table;
    }

    /**
     * A route calls this before it does anything with a code, outside any transaction. It passes a wrong code too, for
     * the calculator to refuse. A customer over the limit gets 429 before the code is looked at.
     */
    public void admit(long customerId, @Nullable String code) {
        String key = CouponCodes.keyOf(code);
        if (enabled && !key.isEmpty()) {
            String subject = Long.toString(customerId);
            turns.get(customerId).call(() -> {
                wrongCodes.check(subject);
                if (!isRight(key)) {
                    wrongCodes.acquire(subject);
                }
                return true;
            });
        }
    }

    @Override
    public void close() {
        wrongCodes.close();
    }

    /** Of a crowd that arrives with a new code, the first asks MySQL, and those who waited find the answer. */
    private boolean isRight(String key) {
        return isRemembered(key) || lookups.call(() -> isRemembered(key) || lookUp(key));
    }

    private boolean isRemembered(String key) {
        return rightCodes.getIfPresent(key) != null;
    }

    private boolean lookUp(String key) {
        boolean exists = table.exists(key);
        if (exists) {
            rightCodes.put(key, true);
        }
        return exists;
    }
}
