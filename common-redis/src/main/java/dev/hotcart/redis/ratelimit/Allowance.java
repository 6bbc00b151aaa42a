package dev.hotcart.redis.ratelimit;

import dev.hotcart.redis.RateLimit;
import java.time.Clock;
import java.util.function.Supplier;

/** What one instance knows of one subject's quota. */
public final class Allowance {

    private final RateLimit limit;
    private boolean mayBorrow;

    /** Negative while a borrowed token is owed. */
    private long tokensInHand;

    private volatile long refusedUntil;
    private long aloneWindowEnd;
    private long aloneUsed;

    /** @param mayBorrow whether the first token is taken on credit, and paid for from the first grant */
    public Allowance(RateLimit limit, boolean mayBorrow) {
        this.limit = limit;
        this.mayBorrow = mayBorrow;
    }

    /** Returns 0 for a token, else the milliseconds to wait. Neither a token in hand nor a known refusal asks Redis. */
    public synchronized long takeOne(Clock clock, Supplier<Grant> askForMore) {
        while (tokensInHand <= 0 && !mayBorrow) {
            long wait = knownWait(clock);
            if (wait > 0) {
                return wait;
            }
            Grant grant = askForMore.get();
            refusedUntil = grant.waitMillis() > 0 ? clock.millis() + grant.waitMillis() : 0;
            if (grant.tokens() == 0) {
                return grant.waitMillis();
            }
            tokensInHand += grant.tokens();
        }
        mayBorrow = false;
        tokensInHand--;
        return 0;
    }

    /** The milliseconds to wait, by the last grant. It takes no lock, as another thread may hold that while it asks Redis. */
    public long knownWait(Clock clock) {
        return refusedUntil - clock.millis();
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
        return new Grant(granted, left == granted ? aloneWindowEnd - now : 0);
    }
}
