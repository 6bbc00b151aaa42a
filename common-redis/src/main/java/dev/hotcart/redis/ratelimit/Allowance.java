package dev.hotcart.redis.ratelimit;

import dev.hotcart.redis.RateLimit;
import java.time.Clock;
import java.util.function.Supplier;

/** What one instance knows of one subject's quota. */
public final class Allowance {

    private final RateLimit limit;
    private long tokensInHand;
    private long refusedUntil;
    private long aloneWindowEnd;
    private long aloneUsed;

    public Allowance(RateLimit limit) {
        this.limit = limit;
    }

    /** Answers 0 for a token, else the milliseconds to wait. Neither a token in hand nor a known refusal asks Redis. */
    public synchronized long takeOne(Clock clock, Supplier<Grant> askForMore) {
        if (tokensInHand == 0) {
            long wait = refusedUntil - clock.millis();
            if (wait > 0) {
                return wait;
            }
            Grant grant = askForMore.get();
            if (grant.tokens() == 0) {
                refusedUntil = clock.millis() + grant.waitMillis();
                return grant.waitMillis();
            }
            tokensInHand = grant.tokens();
        }
        tokensInHand--;
        return 0;
    }

    /** The stand-in for Redis: a fixed window of this instance's own. */
    public synchronized Grant grantAlone(int wanted, long now) {
        if (now >= aloneWindowEnd) {
            aloneWindowEnd = now + limit.window().toMillis();
            aloneUsed = 0;
        }
        long left = limit.quota() - aloneUsed;
        long granted = Math.min(wanted, left);
        aloneUsed += granted;
        return new Grant(granted, left == 0 ? aloneWindowEnd - now : 0);
    }
}
