package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Lets concurrent requests share one transaction or round trip. A worker takes whatever has arrived, so a lone request
 * never waits for company, and batches grow with the load.
 */
public final class Batcher<T, R> implements AutoCloseable {

    /** The longest that a caller waits for its answer. */
    static final Duration MAX_WAIT = Duration.ofSeconds(4);

    private static final Logger log = LoggerFactory.getLogger(Batcher.class);
    private static final Duration MAX_GATHERING = Duration.ofMillis(50);

    static final int QUEUE_LENGTH = 2_048;

    private final int maxWeight;
    private final Consumer<List<Job<T, R>>> handler;
    private final BlockingQueue<Job<T, R>> queue;
    private final List<Thread> workers;
    private volatile boolean open = true;

    /** @param work returns an outcome for each request, in their order */
    public Batcher(String name, int batchSize, Function<List<T>, List<R>> work) {
        this(name, 1, batchSize, work);
    }

    /** For reads, whose batches do not wait for each other's locks. */
    public Batcher(String name, int workers, int batchSize, Function<List<T>, List<R>> work) {
        this(name, workers, QUEUE_LENGTH, batchSize, jobs -> Job.runAll(jobs, work));
    }

    /** @param maxWeight of a batch. A heavier request makes a batch of its own */
    Batcher(String name, int workers, int queueLength, int maxWeight, Consumer<List<Job<T, R>>> handler) {
        this.maxWeight = maxWeight;
        this.handler = handler;
        this.queue = new LinkedBlockingQueue<>(queueLength);
        // A virtual thread would queue behind all the requests that are waiting for it.
        this.workers = Stream.generate(
                        () -> Thread.ofPlatform().name(name).daemon().start(this::work))
                .limit(workers)
                .toList();
    }

    public R submit(T request) {
        return submit(request, 1);
    }

    R submit(T request, int weight) {
        Job<T, R> job = new Job<>(request, weight);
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
        waitWhileTheQueueGrows();
        int weight = batch.getFirst().weight;
        for (Job<T, R> next = queue.peek(); next != null; next = queue.peek()) {
            weight += next.weight;
            if (weight > maxWeight) {
                break;
            }
            batch.add(queue.remove());
        }
        return batch;
    }

    /**
     * On busy cores, many requests are a moment away from the queue, and small batches would keep them from the processor.
     * An empty virtual thread runs only after the requests that are ready to run, so joining it waits just for those. On an idle shop that takes no time.
     */
    private void waitWhileTheQueueGrows() throws InterruptedException {
        long giveUpAt = System.nanoTime() + MAX_GATHERING.toNanos();
        int before;
        do {
            before = queue.size();
        } while (Thread.startVirtualThread(() -> {}).join(Duration.ofNanos(giveUpAt - System.nanoTime()))
                && queue.size() > before);
    }

    private void handle(List<Job<T, R>> batch) {
        List<Job<T, R>> waiting =
                batch.stream().filter(job -> !job.result.isDone()).toList();
        if (waiting.isEmpty()) {
            return;
        }
        try {
            // A second attempt takes locks. With a slow link to MySQL, it would hold them for callers who have gone.
            Deadline.retryingFor(
                            Collections.max(waiting.stream().map(Job::timeLeft).toList())
                                    .dividedBy(2))
                    .run(() -> handler.accept(waiting));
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
