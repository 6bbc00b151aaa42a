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
        reservation("first", 0);
        reservation("gone", 0).run();
        reservation("second", 0);
        reservation("third", 0);
        reservation("fourth", 0);
        assertThat(disconnected).isEmpty();

        reservation("twice the size", SEAT);

        assertThat(disconnected).containsExactly("first", "second");
    }

    @Test
    void thoseWhoWaitForTheShopKeepTheirReservationsAndLeaveSomeForClients() {
        Runnable leave = room.reserveForShop(2 * SEAT).orElseThrow();
        assertThat(room.reserveForShop(0)).isEmpty();

        reservation("first", 0);
        reservation("second", 0);
        assertThat(disconnected).containsExactly("first");

        leave.run();
        assertThat(room.reserveForShop(0)).isPresent();
    }

    @Test
    void someReservationsAreKeptForOrders() {
        WaitingRoom larger = new WaitingRoom(8 * SEAT);
        assertThat(larger.reserveForShop(5 * SEAT)).isPresent();

        assertThat(larger.reserveForShop(0)).isEmpty();
        assertThat(larger.reserveForOrder()).isPresent();
        assertThat(larger.reserveForOrder()).isEmpty();
    }

    @Test
    void aRequestWhoseBodyCameLateWaitsForAPermitThoughOthersFillTheirShareOfTheRoom() {
        WaitingRoom larger = new WaitingRoom(8 * SEAT);
        assertThat(larger.reserveForShop(5 * SEAT)).isPresent();
        Permits permits = new Permits(0, System::nanoTime);
        AdmissionState state = new AdmissionState(permits, larger);

        FutureTask<Void> admitted = new FutureTask<>(state::work, null);
        Thread request = Thread.ofVirtual().start(admitted);
        await().until(() -> request.getState() == Thread.State.WAITING || admitted.isDone());
        permits.release();

        assertThat(admitted).succeedsWithin(Duration.ofSeconds(5));
    }

    private Runnable reservation(String client, long bytes) {
        return room.reserveForClient(bytes, () -> disconnected.add(client));
    }
}
