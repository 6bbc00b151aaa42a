package dev.hotcart.common.capacity;

import dev.hotcart.common.Unavailable;
import dev.hotcart.common.web.admission.Turn;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * Batchers side by side, so that no request waits behind a far larger one, nor behind one whose rows are locked. Size is
 * counted in lines, and all but the lane for small requests give way to checkout.
 */
public final class BatchLanes<T, R> implements AutoCloseable {

    /** The most lines that a small request has. */
    public static final int SMALL = 10;

    private static final int MEDIUM = 200;
    private static final int LINES_PER_BATCH = 2_000;
    private static final int QUEUE_LENGTH = 2_048;

    /** A full lane would otherwise always work for the caller who is just about to give up. */
    private static final Duration TIME_FOR_A_LARGE_BATCH = Duration.ofMillis(1_500);

    private static final Duration TIME_FOR_ANOTHER_TRY = Duration.ofSeconds(1);

    private final ToIntFunction<T> lines;
    private final Batcher<T, R> small;
    private final Batcher<T, R> medium;
    private final Batcher<T, R> large;
    private final Batcher<T, R> locked;

    /** The handler runs on several threads. It fails a job with {@link RowsLocked} to have it tried again. */
    public BatchLanes(String name, ToIntFunction<T> lines, RightOfWay rightOfWay, Consumer<List<Job<T, R>>> handler) {
        Batcher.Limits<T> limits = new Batcher.Limits<>(QUEUE_LENGTH, LINES_PER_BATCH, lines);
        Consumer<List<Job<T, R>>> givingWay = jobs -> rightOfWay.giveWay(() -> handleInTime(jobs, handler));
        this.lines = lines;
        this.small = new Batcher<>(name, limits, handler);
        this.medium = new Batcher<>(name + "-medium", limits, givingWay);
        this.large = new Batcher<>(name + "-large", limits, givingWay);
        // While it waits for a coupon, it holds stock rows that others want.
        this.locked = new Batcher<>(name + "-locked", limits, jobs -> rightOfWay.giveWay(() -> handler.accept(jobs)));
    }

    /** @param expectLocks sends a small request straight to the lane in which locked rows are waited for */
    public R submit(T request, boolean expectLocks) {
        int size = lines.applyAsInt(request);
        if (size <= SMALL && !expectLocks) {
            try {
                return small.submit(request);
            } catch (RowsLocked _) {
                // It goes on below, where it holds up no one who could be served.
            }
        }
        Turn.stepAsideForOrder();
        return Deadline.in(Deadline.cap(Batcher.MAX_WAIT)).call(() -> persist(request, sideLaneFor(size)));
    }

    private Batcher<T, R> sideLaneFor(int size) {
        return size <= SMALL ? locked : size <= MEDIUM ? medium : large;
    }

    /** Each try waits for the rows, so there is no pause. It stops early enough to know that nothing was changed. */
    private R persist(T request, Batcher<T, R> lane) {
        while (true) {
            try {
                return lane.submit(request);
            } catch (RowsLocked e) {
                if (Deadline.cap(TIME_FOR_ANOTHER_TRY).compareTo(TIME_FOR_ANOTHER_TRY) < 0) {
                    throw e;
                }
            }
        }
    }

    private static <T, R> void handleInTime(List<Job<T, R>> jobs, Consumer<List<Job<T, R>>> handler) {
        List<Job<T, R>> inTime = Jobs.failWhere(
                jobs, job -> job.timeLeft().compareTo(TIME_FOR_A_LARGE_BATCH) < 0, Unavailable.overloaded());
        if (!inTime.isEmpty()) {
            handler.accept(inTime);
        }
    }

    @Override
    public void close() {
        List.of(small, medium, large, locked).forEach(Batcher::close);
    }
}
