package dev.hotcart.redis.ratelimit;

import java.util.List;

/** What a rate limit answers: the tokens granted and, if it knows that none are left, how long to wait. */
public record Grant(long tokens, long waitMillis) {

    public static Grant of(List<Long> scriptAnswer) {
        return new Grant(scriptAnswer.getFirst(), scriptAnswer.getLast());
    }
}
