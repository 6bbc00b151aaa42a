package dev.hotcart.common.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.hotcart.common.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GroupCommitTest {

    private static final int LOCKED = 7;

    private final CompletableFuture<Void> largeOneStarted = new CompletableFuture<>();
    private final CompletableFuture<Void> goOn = new CompletableFuture<>();
    private final Set<String> threadsThatMetTheLock = ConcurrentHashMap.newKeySet();
    private final GroupCommit<Integer, Integer> lanes =
            new GroupCommit<>("test", this::echo, lines -> lines, Set::of, new Rush());

    @AfterEach
    void close() {
        goOn.complete(null);
        lanes.close();
    }

    @Test
    void smallerRequestsPassALargeOne() {
        CompletableFuture<Integer> large = CompletableFuture.supplyAsync(() -> lanes.submit(2_000));
        largeOneStarted.join();

        assertThat(lanes.submit(1)).isEqualTo(1);
        assertThat(lanes.submit(200)).isEqualTo(200);
        goOn.complete(null);
        assertThat(large.join()).isEqualTo(2_000);
    }

    @Test
    void aRequestWhoseRowIsLockedWaitsInALaneOfItsOwnUntilTheRowIsFree() {
        CompletableFuture<Integer> stuck = CompletableFuture.supplyAsync(() -> lanes.submit(LOCKED));
        await().until(() -> threadsThatMetTheLock.contains("test-locked"));

        assertThat(lanes.submit(1)).isEqualTo(1);
        goOn.complete(null);
        assertThat(stuck.join()).isEqualTo(LOCKED);
    }

    @Test
    void aRowThatStaysLockedEndsTheRequestAtItsDeadline() {
        Runnable order = () -> Deadline.in(Duration.ofMillis(900)).run(() -> lanes.submit(LOCKED));
        assertThatThrownBy(order::run).isInstanceOf(Unavailable.class);
        threadsThatMetTheLock.clear();

        assertThatThrownBy(order::run).isInstanceOf(Unavailable.class);
        assertThat(threadsThatMetTheLock)
                .as("the next one goes straight to where locks are waited for")
                .containsExactly("test-locked");
    }

    private List<Integer> echo(List<Integer> batch) {
        if (batch.contains(2_000)) {
            largeOneStarted.complete(null);
            goOn.join();
        }
        if (batch.contains(LOCKED) && !goOn.isDone()) {
            threadsThatMetTheLock.add(Thread.currentThread().getName());
            throw new RowsLocked(Set.of(LOCKED));
        }
        return batch;
    }
}
