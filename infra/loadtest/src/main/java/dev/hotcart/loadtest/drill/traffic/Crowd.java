package dev.hotcart.loadtest.drill.traffic;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs each task on a virtual thread. Closing waits for all of them, and throws the first failure. */
public final class Crowd implements AutoCloseable {

    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final AtomicReference<@Nullable RuntimeException> firstFailure = new AtomicReference<>();

    public void execute(Runnable task) {
        threads.execute(() -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                firstFailure.compareAndSet(null, e);
            }
        });
    }

    @Override
    public void close() {
        threads.close();
        RuntimeException failure = firstFailure.get();
        if (failure != null) {
            throw failure;
        }
    }
}
