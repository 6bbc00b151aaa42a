package dev.hotcart.common.admission;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.SequencedSet;

/**
 * Bounds, in bytes, the requests that wait without a place. When it is full, the client that has been silent for longest
 * is disconnected, so slow clients only ever crowd out each other. Each seat comes with the action that gives it up.
 */
final class WaitingRoom {

    /** Tomcat's buffers and the thread's stack. */
    private static final long BYTES_PER_REQUEST = 64 << 10;

    private final class ClientSeat implements Runnable {

        private final long bytes;
        private final Runnable disconnect;

        ClientSeat(long bytes, Runnable disconnect) {
            this.bytes = bytes;
            this.disconnect = disconnect;
        }

        @Override
        public void run() {
            leave(this);
        }
    }

    private final SequencedSet<ClientSeat> clientSeats = new LinkedHashSet<>();
    private final long capacity;
    private long bytesForClients;
    private long bytesForShop;

    WaitingRoom(long capacity) {
        this.capacity = capacity;
    }

    /** For a request that waits for its client. There is always a seat, but it can be lost. */
    synchronized Runnable seatForClient(long bytes, Runnable disconnect) {
        ClientSeat seat = new ClientSeat(BYTES_PER_REQUEST + bytes, disconnect);
        makeRoomFor(seat.bytes);
        clientSeats.add(seat);
        bytesForClients += seat.bytes;
        return seat;
    }

    /** For a request that waits for the shop. These seats cannot be lost, so they may fill only part of the room. */
    Optional<Runnable> seatForShop(long bytes) {
        return seatUpTo(capacity / 4 * 3, BYTES_PER_REQUEST + bytes);
    }

    Optional<Runnable> seatForOrder() {
        return seatUpTo(capacity / 8 * 7, BYTES_PER_REQUEST);
    }

    private synchronized Optional<Runnable> seatUpTo(long limit, long size) {
        if (bytesForShop + size > limit) {
            return Optional.empty();
        }
        makeRoomFor(size);
        bytesForShop += size;
        return Optional.of(() -> leave(size));
    }

    private void makeRoomFor(long bytes) {
        while (bytesForClients + bytesForShop + bytes > capacity && !clientSeats.isEmpty()) {
            ClientSeat oldest = clientSeats.getFirst();
            leave(oldest);
            oldest.disconnect.run();
        }
    }

    private synchronized void leave(ClientSeat seat) {
        if (clientSeats.remove(seat)) {
            bytesForClients -= seat.bytes;
        }
    }

    private synchronized void leave(long shopBytes) {
        bytesForShop -= shopBytes;
    }
}
