package dev.hotcart.outbox;

import java.util.function.Function;

/**
 * Declare one as a bean to make the {@link OwedCalls} of its name. The handler runs in no transaction. A call that is done
 * is made again only if its instance dies before it has recorded that. No queue waits for another.
 *
 * @param name permanent: it is stored with each call
 * @param width the most calls at once, on each instance
 * @param perSecond the most calls that each instance begins in a second
 * @param handler an exception counts as {@link CallResult.Failed}
 */
public record CallQueue<T>(
        String name, Class<T> type, int width, double perSecond, Function<Call<T>, CallResult> handler) {

    /**
     * @param id the same in every attempt, so a key can be made from it
     * @param crashes how many attempts in a row an instance has died in. After four, the call is parked
     */
    public record Call<T>(long id, T data, int crashes) {}
}
