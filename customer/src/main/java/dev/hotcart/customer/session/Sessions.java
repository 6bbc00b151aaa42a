package dev.hotcart.customer.session;

import dev.hotcart.common.Transactions;
import dev.hotcart.customer.SessionEnded;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.Caches;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.TieredCache;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

@Service
public class Sessions {

    private static final Duration LIFETIME = Duration.ofDays(7);
    private static final int TOKEN_BYTES = 32;
    /** A customer comes back less often than a product is read, so the local copy lasts as long as any may. */
    private static final CachePolicy POLICY =
            CachePolicy.standard(Duration.ofSeconds(60), 16 << 20).withoutLock();

    private final SecureRandom random = new SecureRandom();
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
        Instant expiresAt = clock.instant().plus(LIFETIME);
        List<Login> logins = customerIds.stream()
                .map(id -> new Login(newToken(), id, expiresAt))
                .toList();
        table.insert(logins);
        return logins;
    }

    /** A new token is about to be used, so its first request need not wait for MySQL. */
    public void preload(List<Login> logins) {
        cache.preload(
                logins.stream().map(login -> SessionTable.idOf(login.token())).toList());
    }

    public Optional<Long> customerOf(String token) {
        return customerOf(token, () -> {});
    }

    /** @param beforeQuery runs if no cache knows the token */
    public Optional<Long> customerOf(String token, Runnable beforeQuery) {
        if (token.length() != 2 * TOKEN_BYTES) {
            return Optional.empty();
        }
        return cache.get(SessionTable.idOf(token), beforeQuery)
                .filter(session -> session.expiresAt().isAfter(clock.instant()))
                .map(Session::customerId);
    }

    public void endAllOf(long customerId) {
        transactions.run(() -> table.openIdsOf(customerId).forEach(id -> endInTransaction(customerId, id)));
    }

    void end(long customerId, String token) {
        transactions.run(() -> endInTransaction(customerId, SessionTable.idOf(token)));
    }

    private void endInTransaction(long customerId, String id) {
        if (table.end(id)) {
            outbox.publish(new Change(id, SessionTable.ENDED, clock.instant(), new SessionEnded(customerId, id)));
        }
        Transactions.afterCommit(() -> Redis.ifAvailable(() -> cache.invalidate(Map.of(id, SessionTable.ENDED))));
    }

    /** Repeats the invalidation until Redis has taken it. */
    @Bean
    EventConsumer<SessionEnded> sessionInvalidation() {
        return new EventConsumer<>(
                "session-cache", List.of(SessionEnded.class), events -> cache.invalidate(Event.latestVersions(events)));
    }

    private String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
