package dev.hotcart.common.web.admission;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Bounds, in bytes, the requests that wait without a permit. When it is full, the client that has been silent for longest
 * is disconnected, so slow clients only ever crowd out each other. Each reservation comes with the action that gives it up.
 *
 * <p>It has no lock: every request passes here, and a virtual thread that once blocks goes behind all the others.
 */
final class WaitingRoom {
    /** Tomcat's buffers and the thread's stack. */
    static final long BYTES_PER_REQUEST = 96 << 10;

    private record Reservation(long bytes, Runnable disconnect) {}

    private final ConcurrentNavigableMap<Long, Reservation> reservations = new ConcurrentSkipListMap<>();
    private final AtomicLong lastNumber = new AtomicLong();
    private final AtomicLong bytesForClients = new AtomicLong();
    private final AtomicLong bytesForShop = new AtomicLong();
    private final long capacity;

    WaitingRoom(long capacity) {
        this.capacity = capacity;
    }

    /** For a request that waits for its client. There is always a reservation, but it can be lost. */
    Runnable reserveForClient(long bytes, Runnable disconnect) {
        Reservation reservation = new Reservation(BYTES_PER_REQUEST + bytes, disconnect);
        long number = lastNumber.incrementAndGet();
        bytesForClients.addAndGet(reservation.bytes());
        makeRoom();
        reservations.put(number, reservation);
        return () -> {
            if (reservations.remove(number) != null) {
                bytesForClients.addAndGet(-reservation.bytes());
            }
        };
    }

    /** For a request that waits for the shop. These reservations cannot be lost, so they may fill only part of the room. */
    Optional<Runnable> reserveForShop(long bytes) {
        return reserveUpTo(capacity / 4 * 3, BYTES_PER_REQUEST + bytes);
    }

    /** For a request that is, or may turn out to be, an order. Others cannot take the last of these. */
    Optional<Runnable> reserveForOrder() {
        return reserveUpTo(capacity / 8 * 7, BYTES_PER_REQUEST);
    }

    private Optional<Runnable> reserveUpTo(long limit, long size) {
        if (bytesForShop.getAndUpdate(taken -> taken + size > limit ? taken : taken + size) + size > limit) {
            return Optional.empty();
        }
        makeRoom();
        return Optional.of(() -> bytesForShop.addAndGet(-size));
    }

    private void makeRoom() {
        while (bytesForClients.get() + bytesForShop.get() > capacity) {
            Map.Entry<Long, Reservation> oldest = reservations.pollFirstEntry();
            if (oldest == null) {
                return;
            }
            bytesForClients.addAndGet(-oldest.getValue().bytes());
            oldest.getValue().disconnect().run();
        }
    }
}
