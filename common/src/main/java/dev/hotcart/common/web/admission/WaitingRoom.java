package dev.hotcart.common.web.admission;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Bounds, in bytes, the requests that wait without a place. When it is full, the client that has been silent for longest
 * is disconnected, so slow clients only ever crowd out each other. Each seat comes with the action that gives it up.
 *
 * <p>It has no lock: every request passes here, and a virtual thread that once blocks goes behind all the others.
 */
final class WaitingRoom {
    /** Tomcat's buffers and the thread's stack. */
    static final long BYTES_PER_REQUEST = 96 << 10;

    private record ClientSeat(long bytes, Runnable disconnect) {}

    private final ConcurrentNavigableMap<Long, ClientSeat> clientSeats = new ConcurrentSkipListMap<>();
    private final AtomicLong lastNumber = new AtomicLong();
    private final AtomicLong bytesForClients = new AtomicLong();
    private final AtomicLong bytesForShop = new AtomicLong();
    private final long capacity;

    WaitingRoom(long capacity) {
        this.capacity = capacity;
    }

    /** For a request that waits for its client. There is always a seat, but it can be lost. */
    Runnable seatForClient(long bytes, Runnable disconnect) {
        ClientSeat seat = new ClientSeat(BYTES_PER_REQUEST + bytes, disconnect);
        long number = lastNumber.incrementAndGet();
        bytesForClients.addAndGet(seat.bytes());
        makeRoom();
        clientSeats.put(number, seat);
        return () -> {
            if (clientSeats.remove(number) != null) {
                bytesForClients.addAndGet(-seat.bytes());
            }
        };
    }

    /** For a request that waits for the shop. These seats cannot be lost, so they may fill only part of the room. */
    Optional<Runnable> seatForShop(long bytes) {
        return seatUpTo(capacity / 4 * 3, BYTES_PER_REQUEST + bytes);
    }

    /** For a request that is, or may turn out to be, an order. Others cannot take the last of these. */
    Optional<Runnable> seatForOrder() {
        return seatUpTo(capacity / 8 * 7, BYTES_PER_REQUEST);
    }

    private Optional<Runnable> seatUpTo(long limit, long size) {
        if (bytesForShop.getAndUpdate(taken -> taken + size > limit ? taken : taken + size) + size > limit) {
            return Optional.empty();
        }
        makeRoom();
        return Optional.of(() -> bytesForShop.addAndGet(-size));
    }

    private void makeRoom() {
        while (bytesForClients.get() + bytesForShop.get() > capacity) {
            Map.Entry<Long, ClientSeat> oldest = clientSeats.pollFirstEntry();
            if (oldest == null) {
                return;
            }
            bytesForClients.addAndGet(-oldest.getValue().bytes());
            oldest.getValue().disconnect().run();
        }
    }
}
