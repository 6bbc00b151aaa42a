package dev.hotcart.loadtest.drill.fault;

import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;

/** kill -9 within 5 ms of a batch's COMMIT: before the group has it, after that, or after the answer. */
final class PrimaryKilled extends PrimaryLost {
    private final Duration afterCommit;

    PrimaryKilled(Scene scene) {
        super(scene);
        afterCommit =
                Duration.ofNanos(scene.random().nextLong(Duration.ofMillis(5).toNanos()));
    }

    @Override
    void takeAway() {
        ProcessHandle process = primary.pid().flatMap(ProcessHandle::of).orElseThrow();
        rig.mysqlTap()
                .atNext(
                        next -> next.midBatch() && next.isCommit(),
                        () -> Thread.ofPlatform().start(() -> {
                            Await.elapsed(afterCommit);
                            process.destroyForcibly();
                        }));
        Await.until(primary + " has ended", () -> !primary.isRunning());
    }
}
