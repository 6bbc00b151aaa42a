package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/** A background job that repeats at its {@link Pace}, on a thread of its own. Declare one as a bean, and it runs. */
public final class Chore implements SmartLifecycle {

    private static final Logger log = LoggerFactory.getLogger(Chore.class);

    private final String name;
    private final Pace pace;
    private final Runnable work;
    private volatile boolean running;
    private volatile Runnable whenStopped = () -> {};

    public Chore(String name, Pace pace, Runnable work) {
        this.name = name;
        this.pace = pace;
        this.work = work;
    }

    /** An outage is logged once, by whoever watches that server. */
    public static void report(Throwable failure) {
        if (!Unavailable.explains(failure)) {
            log.error("A background task failed", failure);
        }
    }

    @Override
    public void start() {
        running = true;
        Thread thread = Thread.ofPlatform().name(name).daemon().unstarted(this::repeat);
        // Started from a request, it would inherit that web server's, and be reported as its leak.
        thread.setContextClassLoader(Chore.class.getClassLoader());
        thread.start();
    }

    @Override
    public void stop() {
        running = false;
        pace.wake();
    }

    /** Spring then waits for the round that is under way. */
    @Override
    public void stop(Runnable callback) {
        whenStopped = callback;
        stop();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    /** It starts before the web server, and stops after it. */
    @Override
    public int getPhase() {
        return 0;
    }

    private void repeat() {
        try {
            while (running) {
                runOnce();
                pace.rest();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        whenStopped.run();
    }

    private void runOnce() {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            report(e);
        }
    }
}
