package dev.hotcart.outbox.call;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Pace;
import dev.hotcart.common.monitoring.Dependency;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;

/** Works one queue on this instance, at its pace. While its server is down, it tries one call now and then. */
final class CallWorker<T> {
    private static final Logger log = LoggerFactory.getLogger(CallWorker.class);
    private static final Duration WAIT_FOR_A_PLACE = Duration.ofMillis(250);
    private static final Duration OUTAGE_PAUSE = Duration.ofSeconds(2);

    private final Set<Long> inFlight = ConcurrentHashMap.newKeySet();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CallQueue<T> queue;
    private final CallTable table;
    private final Attempts<T> attempts;
    private final Dependency server;
    private final Pace pace;
    private final Throttle throttle;
    private final Semaphore places;
    private final Thread dispatcher;

    CallWorker(CallQueue<T> queue, CallTable table, JsonMapper json, Clock clock) {
        this.queue = queue;
        this.table = table;
        this.attempts = new Attempts<>(queue, table, json, clock);
        this.server = new Dependency("The server of the queue " + queue.name(), Dependency.DEGRADED);
        this.pace = table.paceOf(queue.name());
        this.throttle = new Throttle(queue.perSecond());
        this.places = new Semaphore(queue.width());
        this.dispatcher = Thread.ofVirtual().name("calls-" + queue.name()).unstarted(this::dispatchUntilStopped);
    }

    String name() {
        return queue.name();
    }

    Dependency server() {
        return server;
    }

    Set<Long> inFlight() {
        return inFlight;
    }

    void start() {
        dispatcher.start();
    }

    void stop() {
        stopping.countDown();
        pace.wake();
    }

    /** A call that ends in this time is recorded, and so is not made again. */
    void awaitCalls(long untilNanos) throws InterruptedException {
        if (dispatcher.join(Duration.ofNanos(untilNanos - System.nanoTime()))
                && !places.tryAcquire(queue.width(), untilNanos - System.nanoTime(), NANOSECONDS)) {
            log.warn("{} calls of the queue {} are unfinished, and will be made again", inFlight.size(), name());
        }
    }

    private void dispatchUntilStopped() {
        try {
            Duration pause = Duration.ZERO;
            while (!stopping.await(pause.toNanos(), NANOSECONDS)) {
                pause = places.tryAcquire(WAIT_FOR_A_PLACE.toNanos(), NANOSECONDS) ? dispatch() : Duration.ZERO;
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** Starts with one place taken, and returns how long to pause. */
    private Duration dispatch() throws InterruptedException {
        int free = 1 + (server.isUp() && !throttle.isSlowed() ? places.drainPermits() : 0);
        List<CallTable.Claimed> calls = claim(free);
        places.release(free - calls.size());
        for (CallTable.Claimed call : calls) {
            inFlight.add(call.id());
            Thread.ofVirtual().name("call-" + name()).start(() -> attempt(call));
        }
        if (!server.isUp()) {
            return OUTAGE_PAUSE;
        }
        if (calls.isEmpty()) {
            pace.rest();
        } else {
            pace.wake();
        }
        return throttle.gap().multipliedBy(calls.size());
    }

    private List<CallTable.Claimed> claim(int rows) {
        try {
            // Another instance may have made the last call, which leaves none to find the server with.
            if (!server.isUp() && !table.hasWork(name())) {
                server.markUp();
            }
            return table.claim(name(), rows);
        } catch (RuntimeException e) {
            if (!Unavailable.explains(e)) {
                log.error("The queue {} cannot be read", name(), e);
            }
            return List.of();
        }
    }

    private void attempt(CallTable.Claimed call) {
        try {
            CallResult result = attempts.make(call);
            if (result instanceof CallResult.ServerDown(String reason)) {
                server.markDown(new IOException(reason));
            } else if (result instanceof CallResult.TooFast) {
                throttle.slowDown();
            } else if (!(result instanceof CallResult.Postponed)) {
                server.markUp();
                throttle.speedUp();
            }
            attempts.record(call, result);
        } finally {
            inFlight.remove(call.id());
            places.release();
        }
    }
}
