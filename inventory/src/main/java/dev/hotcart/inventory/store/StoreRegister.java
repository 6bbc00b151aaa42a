package dev.hotcart.inventory.store;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.inventory.StoreOpened;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.redis.Redis;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** The record of the stores. A store never changes or closes, so a copy of one is never out of date. */
@Service
public class StoreRegister {

    private static final int MAX_STORES = 5_000;

    private final Limit reads;
    private final Set<Long> knownIds = ConcurrentHashMap.newKeySet();
    private final EntityManager entities;
    private final Transactions transactions;
    private final StoreIndex index;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    StoreRegister(
            EntityManager entities,
            Transactions transactions,
            StoreIndex index,
            Outbox outbox,
            Ids ids,
            Clock clock,
            Limits limits) {
        this.reads = limits.named("store-reads");
        this.entities = entities;
        this.transactions = transactions;
        this.index = index;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    /** Returns the new store's id. */
    public long open(String name, double lat, double lon) {
        Store.Details store = new Store.Details(ids.next(), name, lat, lon);
        transactions.run(() -> {
            entities.createNativeQuery("SELECT id FROM store_lock FOR UPDATE").getResultList();
            if (entities.createQuery("select count(*) from Store", Long.class).getSingleResult() >= MAX_STORES) {
                throw Problem.conflict("too-many-stores", "A shop can have " + MAX_STORES + " stores at most.");
            }
            entities.persist(new Store(store));
            outbox.publish(new Change(
                    Long.toString(store.id()), 1, clock.instant(), new StoreOpened(store.id(), name, lat, lon)));
            Transactions.afterCommit(() -> Redis.ifAvailable(() -> index.add(List.of(store))));
        });
        return store.id();
    }

    /** Only the first order for a store costs a query. */
    public boolean has(long id) {
        if (!knownIds.contains(id) && read(() -> entities.find(Store.class, id) != null)) {
            knownIds.add(id);
        }
        return knownIds.contains(id);
    }

    List<Store.Details> all() {
        return read(() -> entities.createQuery("from Store", Store.class).getResultList().stream()
                .map(Store::details)
                .toList());
    }

    private <T> T read(Supplier<T> query) {
        return reads.call(() -> transactions.call(query));
    }
}
