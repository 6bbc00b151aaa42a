package dev.hotcart.customer.session;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.SessionEnded;
import dev.hotcart.customer.security.Tokens;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.Caches;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.TieredCache;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

@Service
public class Sessions {

    private static final Duration LIFETIME = Duration.ofDays(7);
    private static final Duration LIFETIME_OF_A_LINK = Duration.ofDays(90);
    private static final int SESSIONS_PER_STATEMENT = 1_000;
    /** A customer comes back less often than a product is read, so the local copy lasts as long as any may. */
    private static final CachePolicy POLICY =
            CachePolicy.standard(Duration.ofSeconds(60), 16 << 20).withoutLock();

    private final SessionTable table;
    private final TieredCache<Session> cache;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Clock clock;

    Sessions(SessionTable table, Caches caches, Transactions transactions, Outbox outbox, Clock clock) {
        this.table = table;
        this.cache = caches.create("customer:v1:sessions", Session.class, POLICY, table);
        this.transactions = transactions;
        this.outbox = outbox;
        this.clock = clock;
    }

    public List<Login> start(List<Long> customerIds) {
        return start(customerIds, LIFETIME);
    }

    public Login startForLink(long guestId) {
        return start(List.of(guestId), LIFETIME_OF_A_LINK).getFirst();
    }

    private List<Login> start(List<Long> customerIds, Duration lifetime) {
        Instant expiresAt = clock.instant().plus(lifetime);
        List<Login> logins = customerIds.stream()
                .map(id -> new Login(Tokens.random(), id, expiresAt))
                .toList();
        table.insert(logins);
        return logins;
    }

    /** A new token is about to be used, so its first request need not wait for MySQL. */
    public void preload(List<Login> logins) {
        cache.preload(
                logins.stream().map(login -> SessionTable.idOf(login.token())).toList());
    }

    public Optional<Session> find(String token) {
        return find(token, () -> {});
    }

    /** @param beforeQuery runs if no cache knows the token */
    public Optional<Session> find(String token, Runnable beforeQuery) {
        if (token.length() != Tokens.LENGTH) {
            return Optional.empty();
        }
        return cache.get(SessionTable.idOf(token), beforeQuery)
                .filter(session -> session.expiresAt().isAfter(clock.instant()));
    }

    /** Call it while holding the customer's row, which a login waits for. */
    public void endAllOf(long customerId) {
        endAllBut(customerId, "");
    }

    public void endAllBut(long customerId, String token) {
        table.openIdsOf(customerId).stream()
                .filter(not(SessionTable.idOf(token)::equals))
                .gather(Gatherers.windowFixed(SESSIONS_PER_STATEMENT))
                .forEach(ids -> endInTransaction(customerId, ids));
    }

    void end(long customerId, String token) {
        transactions.run(() -> endInTransaction(customerId, List.of(SessionTable.idOf(token))));
    }

    private void endInTransaction(long customerId, List<String> ids) {
        if (table.end(ids) > 0) {
            outbox.publish(ids.stream()
                    .map(id -> new Change(id, SessionTable.ENDED, clock.instant(), new SessionEnded(customerId, id)))
                    .toList());
        }
        Map<String, Long> versions = ids.stream().collect(toMap(id -> id, _ -> SessionTable.ENDED));
        Transactions.afterCommit(() -> Redis.ifAvailable(() -> cache.invalidate(versions)));
    }

    /** Repeats the invalidation until Redis has taken it. */
    @Bean
    EventConsumer<SessionEnded> sessionInvalidation() {
        return new EventConsumer<>(
                "session-cache", List.of(SessionEnded.class), events -> cache.invalidate(Event.latestVersions(events)));
    }
}
