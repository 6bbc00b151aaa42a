package dev.hotcart.testkit;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** Does things at the same moment. */
public final class Crowd {

    private Crowd() {}

    /** Returns in the order of the numbers. */
    public static <T> List<T> atOnce(int count, IntFunction<T> action) {
        CyclicBarrier start = new CyclicBarrier(count);
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<T>> results = IntStream.range(0, count)
                    .mapToObj(number -> threads.submit(() -> {
                        start.await();
                        return action.apply(number);
                    }))
                    .toList();
            List<T> values = new ArrayList<>();
            for (Future<T> result : results) {
                values.add(result.get());
            }
            return values;
        } catch (ExecutionException | InterruptedException e) {
            throw new AssertionError(String.valueOf(e.getCause()), e);
        }
    }

    /** For more actions than should be in flight together. */
    public static <T> List<T> inTurns(int count, int width, IntFunction<T> action) {
        return IntStream.range(0, count)
                .boxed()
                .gather(Gatherers.mapConcurrent(width, action::apply))
                .toList();
    }

    /** How often each {@link Answer#outcome} came. */
    public static Map<String, Integer> tally(List<Answer> answers) {
        return answers.stream().collect(toMap(Answer::outcome, _ -> 1, Integer::sum));
    }
}
