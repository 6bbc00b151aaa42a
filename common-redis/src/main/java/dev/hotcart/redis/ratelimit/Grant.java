package dev.hotcart.redis.ratelimit;

import java.util.List;

/** What a rate limit answers: the tokens granted or, when there are none to be had, how long to wait. */
public record Grant(long tokens, long waitMillis) {

    public static Grant of(List<Long> scriptAnswer) {
        return new Grant(scriptAnswer.getFirst(), scriptAnswer.getLast());
    }
}
