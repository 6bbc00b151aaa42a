package dev.hotcart.labs.rig;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/** Stops the first thread that comes to a certain SQL statement, until it is resumed or closed. */
public final class Breakpoint implements AutoCloseable {
    private final AtomicBoolean hit = new AtomicBoolean();
    private final CountDownLatch resumed = new CountDownLatch(1);
    private final Statements.Watch watch;

    private Breakpoint(Predicate<String> stopsBefore, Predicate<String> stopsAfter) {
        this.watch = Statements.watch(new Statements.Watcher() {
            @Override
            public void before(String sql) {
                stopIf(stopsBefore.test(sql));
            }

            @Override
            public void after(String sql, long changedRows) {
                stopIf(stopsAfter.test(sql));
            }
        });
    }

    public static Breakpoint before(Predicate<String> statement) {
        return new Breakpoint(statement, _ -> false);
    }

    public static Breakpoint after(Predicate<String> statement) {
        return new Breakpoint(_ -> false, statement);
    }

    /** After the COMMIT of the transaction that has this statement. */
    public static Breakpoint afterCommitOf(Predicate<String> statement) {
        Set<Thread> writers = ConcurrentHashMap.newKeySet();
        return after(sql -> {
            if (statement.test(sql)) {
                writers.add(Thread.currentThread());
            }
            return sql.equalsIgnoreCase("COMMIT") && writers.contains(Thread.currentThread());
        });
    }

    /** Returns false if no thread comes, as when an edited way has no such statement any more. */
    public boolean awaitHit() {
        if (Waits.atMost(Waits.PATIENCE, hit::get)) {
            return true;
        }
        resume();
        return false;
    }

    public void resume() {
        watch.close();
        resumed.countDown();
    }

    @Override
    public void close() {
        resume();
    }

    private void stopIf(boolean matches) {
        if (matches && hit.compareAndSet(false, true)) {
            Waits.until(resumed);
        }
    }
}
