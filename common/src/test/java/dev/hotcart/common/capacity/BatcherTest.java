package dev.hotcart.common.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BatcherTest {

    private final CompletableFuture<Void> firstBatchStarted = new CompletableFuture<>();
    private final CompletableFuture<Void> goOn = new CompletableFuture<>();
    private final List<List<Integer>> batches = new CopyOnWriteArrayList<>();
    private final Batcher<Integer, Integer> batcher =
            new Batcher<>("test", 1, 3, 10, jobs -> Job.runAll(jobs, this::divideTwelveBy));

    @AfterEach
    void close() {
        goOn.complete(null);
        batcher.close();
    }

    @Test
    void whatArrivesDuringOneBatchMakesTheNextUpToItsWeight() {
        List<FutureTask<Integer>> answers = queueBehindABusyWorker(4, 6, 2);
        goOn.complete(null);

        assertThat(answers).extracting(FutureTask::get).containsExactly(3, 2, 6);
        assertThat(batches).containsExactly(List.of(1), List.of(4, 6), List.of(2));
    }

    @Test
    void oneBadRequestDoesNotFailItsNeighbours() throws Exception {
        List<FutureTask<Integer>> answers = queueBehindABusyWorker(4, 0, 2);
        goOn.complete(null);

        assertThat(answers.get(0).get()).isEqualTo(3);
        assertThatThrownBy(answers.get(1)::get).hasCauseInstanceOf(ArithmeticException.class);
        assertThat(answers.get(2).get()).isEqualTo(6);
    }

    @Test
    void aFullQueueRefusesWithRetryAfter() {
        queueBehindABusyWorker(1, 1, 1);

        assertThatThrownBy(() -> batcher.submit(1)).isInstanceOfSatisfying(Unavailable.class, refusal -> {
            assertThat(refusal).hasMessageContaining("too busy");
            assertThat(refusal.headers().getFirst("Retry-After")).isEqualTo("1");
        });
    }

    @Test
    void theWorkerOutlivesAnError() {
        try (var fragile = new Batcher<Integer, Integer>("test", 1, batch -> {
            if (batch.contains(0)) {
                throw new StackOverflowError();
            }
            return batch;
        })) {
            assertThatThrownBy(() -> fragile.submit(0)).isInstanceOf(Unavailable.class);
            assertThat(fragile.submit(1)).isEqualTo(1);
        }
    }

    @Test
    void aRequestPastItsDeadlineIsNotQueued() {
        goOn.complete(null);

        assertThatThrownBy(() -> Deadline.in(Duration.ZERO).run(() -> batcher.submit(3)))
                .isInstanceOf(Unavailable.class);
        assertThat(batcher.submit(4)).isEqualTo(3);
        assertThat(batches).containsExactly(List.of(4));
    }

    @Test
    void aRequestGivesUpAtItsDeadlineAndIsThenSkipped() {
        queueBehindABusyWorker();

        assertThatThrownBy(() -> Deadline.in(Duration.ofMillis(200)).run(() -> batcher.submit(3)))
                .isInstanceOf(Unavailable.class);

        goOn.complete(null);
        assertThat(batcher.submit(4)).isEqualTo(3);
        assertThat(batches).containsExactly(List.of(1), List.of(4));
    }

    private List<Integer> divideTwelveBy(List<Integer> batch) {
        batches.add(batch);
        firstBatchStarted.complete(null);
        goOn.join();
        return batch.stream().map(number -> 12 / number).toList();
    }

    private List<FutureTask<Integer>> queueBehindABusyWorker(Integer... numbers) {
        Thread.startVirtualThread(() -> batcher.submit(1));
        firstBatchStarted.join();
        return Stream.of(numbers)
                .map(number -> {
                    FutureTask<Integer> answer = new FutureTask<>(() -> batcher.submit(number, number));
                    Thread caller = Thread.startVirtualThread(answer);
                    await().pollInterval(Duration.ofMillis(5)).until(() -> caller.getState() == Thread.State.WAITING);
                    return answer;
                })
                .toList();
    }
}
