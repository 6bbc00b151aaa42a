package dev.hotcart.loadtest;

import dev.hotcart.infra.process.Parallel;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Works through a list on a few threads. The first failure stops the rest, and is thrown. */
public final class Concurrently {

    private Concurrently() {}

    public static <T> void forEach(int threads, List<T> items, Consumer<T> action) {
        var next = new AtomicInteger();
        Parallel.forEach(IntStream.range(0, threads).boxed().toList(), _ -> {
            for (int index = next.getAndIncrement(); index < items.size(); index = next.getAndIncrement()) {
                if (Thread.currentThread().isInterrupted()) {
                    return;
                }
                action.accept(items.get(index));
            }
        });
    }

    /** The results are in the order of the items. */
    public static <T, R> List<R> map(int threads, List<T> items, Function<T, R> function) {
        List<Integer> indexes = IntStream.range(0, items.size()).boxed().toList();
        var results = new AtomicReferenceArray<R>(items.size());
        forEach(threads, indexes, index -> results.set(index, function.apply(items.get(index))));
        return indexes.stream().map(results::get).toList();
    }
}
