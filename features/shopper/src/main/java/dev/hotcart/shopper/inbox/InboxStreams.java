package dev.hotcart.shopper.inbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.common.Unavailable;
import dev.hotcart.redis.Redis;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Service;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyEmitter;

/**
 * Each stream is a plain loop on a virtual thread of its own, so a slow client holds up no one else. The request's
 * thread returns at once, so open streams do not count as requests in flight.
 */
@Service
class InboxStreams {

    private static final String HEARTBEAT = ":\n\n";
    private static final long NO_TIMEOUT = 0;

    private final Inboxes inboxes;
    private final Doorbells doorbells;
    private final InboxSettings settings;
    private final Clock clock;

    InboxStreams(Inboxes inboxes, Doorbells doorbells, InboxSettings settings, Clock clock) {
        this.inboxes = inboxes;
        this.doorbells = doorbells;
        this.settings = settings;
        this.clock = clock;
    }

    ResponseBodyEmitter open(long customerId, String lastEventId, BooleanSupplier loggedIn) throws IOException {
        Instant end = clock.instant().plus(settings.streamLifetime());
        InboxReader reader = new InboxReader(inboxes, customerId, lastEventId);
        ResponseBodyEmitter client = new ResponseBodyEmitter(NO_TIMEOUT);
        // The bell comes before the first read, so no news can fall between them.
        Doorbells.Doorbell bell = doorbells.install(customerId);
        try {
            send(reader.next(), client);
        } catch (IOException | RuntimeException e) {
            bell.close();
            throw e;
        }
        Thread.startVirtualThread(
                () -> follow(reader, bell, client, () -> clock.instant().isBefore(end) && loggedIn.getAsBoolean()));
        return client;
    }

    static void follow(
            InboxReader reader, Doorbells.Doorbell bell, ResponseBodyEmitter client, BooleanSupplier mayGoOn) {
        boolean hasHungUp = false;
        try (bell) {
            while ((reader.isBehind() || bell.await()) && mayGoOn.getAsBoolean()) {
                send(Redis.orElse(reader::next, () -> ""), client);
            }
        } catch (IOException _) {
            hasHungUp = true;
        } catch (IllegalStateException | InterruptedException _) {
            // The server has closed the response.
        } catch (RuntimeException e) {
            // A session that cannot be checked ends its stream, and the client resumes later.
            if (!Unavailable.explains(e)) {
                throw e;
            }
        } finally {
            // After a failed write Tomcat ends the request itself, and doing so here too would race with that.
            if (!hasHungUp) {
                client.complete();
            }
        }
    }

    private static void send(String events, ResponseBodyEmitter client) throws IOException {
        client.send((events.isEmpty() ? HEARTBEAT : events).getBytes(UTF_8), MediaType.TEXT_EVENT_STREAM);
    }
}
