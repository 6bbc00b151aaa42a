package dev.hotcart.common.web.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class WaitingRoomTest {

    private static final long SEAT = WaitingRoom.BYTES_PER_REQUEST;

    private final WaitingRoom room = new WaitingRoom(4 * SEAT);
    private final List<String> disconnected = new ArrayList<>();

    @Test
    void aFullRoomDisconnectsThoseWhoHaveBeenSilentForLongest() {
        seat("first", 0);
        seat("gone", 0).run();
        seat("second", 0);
        seat("third", 0);
        seat("fourth", 0);
        assertThat(disconnected).isEmpty();

        seat("twice the size", SEAT);

        assertThat(disconnected).containsExactly("first", "second");
    }

    @Test
    void thoseWhoWaitForTheShopKeepTheirSeatsAndLeaveSomeForClients() {
        Runnable leave = room.seatForShop(2 * SEAT).orElseThrow();
        assertThat(room.seatForShop(0)).isEmpty();

        seat("first", 0);
        seat("second", 0);
        assertThat(disconnected).containsExactly("first");

        leave.run();
        assertThat(room.seatForShop(0)).isPresent();
    }

    @Test
    void someSeatsAreKeptForOrders() {
        WaitingRoom larger = new WaitingRoom(8 * SEAT);
        assertThat(larger.seatForShop(5 * SEAT)).isPresent();

        assertThat(larger.seatForShop(0)).isEmpty();
        assertThat(larger.seatForOrder()).isPresent();
        assertThat(larger.seatForOrder()).isEmpty();
    }

    @Test
    void aRequestWhoseBodyCameLateWaitsForAPlaceThoughOthersFillTheirShareOfTheRoom() {
        WaitingRoom larger = new WaitingRoom(8 * SEAT);
        assertThat(larger.seatForShop(5 * SEAT)).isPresent();
        Places places = new Places(0, System::nanoTime);
        Turn turn = new Turn(places, larger);

        FutureTask<Void> admitted = new FutureTask<>(turn::work, null);
        Thread request = Thread.ofVirtual().start(admitted);
        await().until(() -> request.getState() == Thread.State.WAITING || admitted.isDone());
        places.release();

        assertThat(admitted).succeedsWithin(Duration.ofSeconds(5));
    }

    private Runnable seat(String client, long bytes) {
        return room.seatForClient(bytes, () -> disconnected.add(client));
    }
}
