package dev.hotcart.infra.process;

import dev.hotcart.infra.InfraException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

public final class Parallel {

    private Parallel() {}

    /** The first failure interrupts the other actions, and is thrown once all have ended. */
    public static <T> void forEach(List<T> items, Consumer<T> action) {
        try (var threads = Executors.newCachedThreadPool()) {
            var finished = new ExecutorCompletionService<T>(threads);
            try {
                for (T item : items) {
                    var _ = finished.submit(() -> action.accept(item), item);
                }
                for (int i = 0; i < items.size(); i++) {
                    finished.take().get();
                }
            } finally {
                threads.shutdownNow();
            }
        } catch (InterruptedException e) {
            throw Wait.interrupted(e);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new InfraException(e.toString(), e);
        }
    }
}
