package dev.hotcart.drop.schedule;

import static java.util.stream.Collectors.groupingBy;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.capacity.Job;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Batches requests by their drop, because a whole crowd asks about the same one. */
public final class DropBatcher<T, R> implements AutoCloseable {
    private record Addressed<T>(long dropId, T request) {}

    private static final int REQUESTS_PER_BATCH = 500;

    private final Batcher<Addressed<T>, Supplier<R>> batcher;

    /** {@code work} answers one drop's requests in their order. An answer may throw, and so may the work, to refuse all. */
    public DropBatcher(String name, BiFunction<Long, List<T>, List<Supplier<R>>> work) {
        this.batcher = new Batcher<>(
                name,
                Batcher.Limits.ofBatchSize(REQUESTS_PER_BATCH),
                batch -> batch.stream()
                        .collect(groupingBy(job -> job.request().dropId()))
                        .forEach((dropId, jobs) -> run(jobs, requests -> work.apply(dropId, requests))));
    }

    public R submit(long dropId, T request) {
        return batcher.submit(new Addressed<>(dropId, request)).get();
    }

    private void run(List<Job<Addressed<T>, Supplier<R>>> jobs, Function<List<T>, List<Supplier<R>>> work) {
        try {
            Iterator<Supplier<R>> answers = work.apply(
                            jobs.stream().map(job -> job.request().request()).toList())
                    .iterator();
            jobs.forEach(job -> job.answer(answers.next()));
        } catch (Problem refusal) {
            jobs.forEach(job -> job.fail(refusal));
        }
    }

    @Override
    public void close() {
        batcher.close();
    }
}
