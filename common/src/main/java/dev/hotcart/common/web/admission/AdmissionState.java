package dev.hotcart.common.web.admission;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Admitted;
import dev.hotcart.common.capacity.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * What one connection holds while a thread serves it: one of the permits for requests at work or, while it only waits, a
 * reservation in the {@link WaitingRoom}. It never holds a permit while it waits for its client.
 */
public final class AdmissionState implements Admitted {

    private enum Standing {
        AT_WORK,
        TURNED_AWAY,
        ASIDE,
        WAITING_FOR_CLIENT
    }

    static final Duration MAX_WAIT = Duration.ofSeconds(2);

    private final long arrivedAtNanos = System.nanoTime();
    private final Permits permits;
    private final WaitingRoom room;
    private Standing standing = Standing.WAITING_FOR_CLIENT;
    private Runnable release = () -> {};
    private Runnable disconnect = () -> {};
    private Duration queued = Duration.ZERO;
    private long requests;

    AdmissionState(Permits permits, WaitingRoom room) {
        this.permits = permits;
        this.room = room;
    }

    /** Empty on any thread but a request's own. */
    public static Optional<AdmissionState> current() {
        return CURRENT.isBound() ? Optional.of((AdmissionState) CURRENT.get()) : Optional.empty();
    }

    @Override
    public void stepAside(boolean concernsAnOrder) {
        if (standing == Standing.AT_WORK) {
            hold(
                    Standing.ASIDE,
                    (concernsAnOrder ? room.reserveForOrder() : room.reserveForShop(0))
                            .orElseThrow(Unavailable::overloaded));
        }
    }

    public boolean isTurnedAway() {
        return standing == Standing.TURNED_AWAY;
    }

    /** Returns how long the request queued before it was read. Those that follow it on the connection did not. */
    @SuppressWarnings("ThreadPriorityCheck")
    public Duration beginRequest(boolean isRead) {
        boolean isFirst = requests++ == 0;
        // A cached read never blocks, nor does a connection whose next request is always there already. A stream of
        // either would keep the carriers from the requests that have waited for a server.
        if (isRead || !isFirst) {
            Thread.yield();
        }
        return isFirst ? queued : Duration.ZERO;
    }

    @Override
    public void waitForClient(long bytes) {
        release.run();
        release = room.reserveForClient(bytes, disconnect);
        standing = Standing.WAITING_FOR_CLIENT;
    }

    /**
     * Waits for a permit, unless the request has one.
     *
     * @throws Unavailable if none comes free in time
     */
    public void work() {
        if (standing != Standing.WAITING_FOR_CLIENT) {
            return;
        }
        if (!permits.tryTake()) {
            hold(Standing.ASIDE, room.reserveForOrder().orElseThrow(Unavailable::overloaded));
            CompletableFuture<Boolean> granted = new CompletableFuture<>();
            permits.claimAhead(() -> granted.complete(true));
            if (!granted.completeOnTimeout(false, Deadline.cap(MAX_WAIT).toNanos(), NANOSECONDS)
                    .join()) {
                throw Unavailable.overloaded();
            }
        }
        hold(Standing.AT_WORK, permits::release);
    }

    /** The request goes on with a reservation, which counts these bytes until it is answered. */
    public void sitAside(long bytes) {
        hold(Standing.ASIDE, room.reserveForShop(bytes).orElseThrow(Unavailable::overloaded));
    }

    /** Waits without a permit, or not at all if the waiting room is full. */
    public void pause(Duration time) {
        room.reserveForShop(0).ifPresent(reservation -> {
            hold(Standing.ASIDE, reservation);
            try {
                Thread.sleep(time);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
    }

    void runWithPermit(Runnable socketEvent) {
        hold(Standing.AT_WORK, permits::release);
        run(socketEvent);
    }

    void runToRefuse(Runnable socketEvent, Runnable whenDone) {
        hold(Standing.TURNED_AWAY, whenDone);
        run(socketEvent);
    }

    private void run(Runnable socketEvent) {
        queued = Duration.ofNanos(System.nanoTime() - arrivedAtNanos);
        try {
            ScopedValue.where(CURRENT, this).run(socketEvent);
        } finally {
            release.run();
        }
    }

    void disconnectWith(Runnable action) {
        disconnect = action;
    }

    /** For a request that keeps Tomcat's buffers beyond this read. Running the result gives the reservation up. */
    Runnable keepReservation() {
        return room.reserveForClient(0, disconnect);
    }

    private void hold(Standing next, Runnable releaseNext) {
        release.run();
        release = releaseNext;
        standing = next;
    }
}
