package dev.hotcart.outbox;

import java.time.Instant;

/** How a call to the outside went. A reason is stored and shown to the admin, so it holds no secret and no address. */
public sealed interface CallResult {
    CallResult DONE = new Done();

    record Done() implements CallResult {}

    /** Nothing is wrong, but it is too early. */
    record Postponed(Instant until) implements CallResult {}

    /** Any call would fail now. The whole queue pauses, for as long as that lasts. */
    record ServerDown(String reason) implements CallResult {}

    /** The server asks for fewer calls. The queue slows down, and speeds up again as calls succeed. */
    record TooFast(String reason) implements CallResult {}

    /** This call may succeed later. It is tried ever more rarely for three days, and then parked. */
    record Failed(String reason) implements CallResult {}

    /** This call cannot succeed. It is parked until an admin retries or discards it. */
    record Refused(String reason) implements CallResult {}
}
