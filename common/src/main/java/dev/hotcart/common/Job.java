package dev.hotcart.common;

import java.util.concurrent.CompletableFuture;

/** A request that waits in a {@link Batcher} for its answer. */
public final class Job<T, R> {

    private final T request;
    final CompletableFuture<R> result = new CompletableFuture<>();

    Job(T request) {
        this.request = request;
    }

    public T request() {
        return request;
    }

    public void answer(R answer) {
        result.complete(answer);
    }

    public void fail(RuntimeException failure) {
        result.completeExceptionally(failure);
    }
}
