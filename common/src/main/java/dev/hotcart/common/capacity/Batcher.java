package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Lets concurrent requests share one transaction or round trip. A worker takes whatever has arrived, so a lone request
 * never waits for company, and batches grow with the load.
 */
public final class Batcher<T, R> implements AutoCloseable {

    /** The longest that a caller waits for its answer. */
    public static final Duration MAX_WAIT = Duration.ofSeconds(4);

    private static final Logger log = LoggerFactory.getLogger(Batcher.class);
    private static final Duration MAX_GATHERING = Duration.ofMillis(25);

    /** How many requests may wait, and how much a batch may weigh. A heavier request makes a batch of its own. */
    public record Limits<T>(int queueLength, int batchWeight, ToIntFunction<T> weight) {

        /** For requests that all weigh the same. */
        public static <T> Limits<T> ofBatchSize(int requests) {
            return new Limits<>(2_048, requests, _ -> 1);
        }
    }

    private final Limits<T> limits;
    private final Consumer<List<Job<T, R>>> handler;
    private final BlockingQueue<Job<T, R>> queue;
    private final List<Thread> workers;
    private volatile boolean open = true;

    /** The handler answers each job, or throws. It gets one batch at a time. */
    public Batcher(String name, Limits<T> limits, Consumer<List<Job<T, R>>> handler) {
        this(name, 1, limits, handler);
    }

    /** For reads, whose batches do not wait for each other's locks. */
    public Batcher(String name, int workers, Limits<T> limits, Consumer<List<Job<T, R>>> handler) {
        this.limits = limits;
        this.handler = handler;
        this.queue = new LinkedBlockingQueue<>(limits.queueLength());
        // A virtual thread would queue behind all the requests that are waiting for it.
        this.workers = Stream.generate(
                        () -> Thread.ofPlatform().name(name).daemon().start(this::work))
                .limit(workers)
                .toList();
    }

    /** A handler for work that answers a whole batch at once, in its order. */
    public static <T, R> Consumer<List<Job<T, R>>> answering(Function<List<T>, List<R>> work) {
        return jobs -> {
            Iterator<R> answers =
                    work.apply(jobs.stream().map(Job::request).toList()).iterator();
            jobs.forEach(job -> job.answer(answers.next()));
        };
    }

    public R submit(T request) {
        Job<T, R> job = new Job<>(request);
        if (!job.timeLeft().isPositive()) {
            throw Unavailable.database();
        }
        if (!queue.offer(job)) {
            throw Unavailable.overloaded();
        }
        return JobTimeouts.await(job);
    }

    private void work() {
        try {
            while (open) {
                handle(takeBatch());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized List<Job<T, R>> takeBatch() throws InterruptedException {
        List<Job<T, R>> batch = new ArrayList<>(List.of(queue.take()));
        letRunnableRequestsJoin();
        int weight = limits.weight().applyAsInt(batch.getFirst().request());
        for (Job<T, R> next = queue.peek(); next != null; next = queue.peek()) {
            weight += limits.weight().applyAsInt(next.request());
            if (weight > limits.batchWeight()) {
                break;
            }
            batch.add(queue.remove());
        }
        return batch;
    }

    /**
     * On busy cores, many requests are a moment away from the queue, and small batches would keep them from the
     * processor. A new virtual thread runs after them: on an idle shop, at once.
     */
    private static void letRunnableRequestsJoin() throws InterruptedException {
        Thread.startVirtualThread(() -> {}).join(MAX_GATHERING.toMillis());
    }

    private void handle(List<Job<T, R>> batch) {
        List<Job<T, R>> waiting =
                batch.stream().filter(job -> !job.result.isDone()).toList();
        if (waiting.isEmpty()) {
            return;
        }
        try {
            handler.accept(waiting);
        } catch (RuntimeException e) {
            if (Unavailable.explains(e)) {
                waiting.forEach(job -> job.fail(e instanceof Unavailable ? e : Unavailable.database()));
            } else if (waiting.size() == 1) {
                waiting.getFirst().fail(e);
            } else {
                // One by one, so that only the request at fault fails.
                waiting.forEach(job -> handle(List.of(job)));
            }
        } catch (Error e) {
            // The worker must outlive it, or the shop would look healthy and never take another request.
            log.error("A batch failed", e);
            waiting.forEach(job -> job.fail(Unavailable.database()));
        }
    }

    @Override
    public void close() {
        open = false;
        workers.forEach(Thread::interrupt);
    }
}
