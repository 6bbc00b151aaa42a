package dev.hotcart.customer.staff;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sha256;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.security.Role;
import dev.hotcart.customer.security.Tokens;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.EventType;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.Caches;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.TieredCache;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** API keys are cached and revoked as sessions are. */
@Service
public class ApiKeys {
    @EventType("customer.api-key-created")
    record Created(@AsString long keyId, Role role) {}

    @EventType("customer.api-key-revoked")
    record Revoked(@AsString long keyId) {}

    /** Lets a secret scanner, and a person, tell a key from a session's token. */
    private static final String PREFIX = "hck_";

    private static final CachePolicy POLICY =
            CachePolicy.standard(Duration.ofSeconds(20), 1 << 20).withoutLock();

    private final ApiKeyTable table;
    private final TieredCache<ApiKey> cache;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    ApiKeys(ApiKeyTable table, Caches caches, Transactions transactions, Outbox outbox, Ids ids, Clock clock) {
        this.table = table;
        this.cache = caches.create("customer:v1:api-keys", ApiKey.class, POLICY, table);
        this.transactions = transactions;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    /** @param beforeQuery runs if no cache knows the token */
    public Optional<ApiKey> find(String token, Runnable beforeQuery) {
        boolean isKey = token.startsWith(PREFIX) && token.length() == PREFIX.length() + Tokens.LENGTH;
        return isKey ? cache.get(Sha256.hexOf(token), beforeQuery) : Optional.empty();
    }

    ApiKey create(String name, Role role) {
        String token = PREFIX + Tokens.random();
        String hash = Sha256.hexOf(token);
        ApiKey key = new ApiKey(ids.next(), name, role, clock.instant(), false, token);
        transactions.run(() -> {
            table.insert(key, hash);
            outbox.publish(new Change(hash, ApiKeyTable.CREATED, key.createdAt(), new Created(key.id(), role)));
        });
        return key;
    }

    void revoke(long id) {
        String hash = table.tokenHashOf(id).orElseThrow(() -> Problem.notFound("API key"));
        transactions.run(() -> {
            if (table.revoke(id)) {
                outbox.publish(new Change(hash, ApiKeyTable.REVOKED, clock.instant(), new Revoked(id)));
            }
        });
        Redis.ifAvailable(() -> cache.invalidate(Map.of(hash, ApiKeyTable.REVOKED)));
    }

    /** Repeats the invalidation until Redis has taken it. */
    @Bean
    EventConsumer<Revoked> apiKeyInvalidation() {
        return new EventConsumer<>(
                "api-key-cache", List.of(Revoked.class), events -> cache.invalidate(Event.latestVersions(events)));
    }
}
