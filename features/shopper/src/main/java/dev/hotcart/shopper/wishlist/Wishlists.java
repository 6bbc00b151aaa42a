package dev.hotcart.shopper.wishlist;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.WishlistEvent;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.springframework.stereotype.Service;

@Service
public class Wishlists {

    /** Wishes must not take the connections that checkout needs. */
    private final Limit connections;

    private final WishlistTables tables;
    private final WishlistSets sets;
    private final Transactions transactions;
    private final Catalog catalog;
    private final Outbox outbox;
    private final Clock clock;

    Wishlists(
            WishlistTables tables,
            WishlistSets sets,
            Transactions transactions,
            Catalog catalog,
            Outbox outbox,
            Clock clock,
            Limits limits) {
        this.connections = limits.named("wishlists");
        this.tables = tables;
        this.sets = sets;
        this.transactions = transactions;
        this.catalog = catalog;
        this.outbox = outbox;
        this.clock = clock;
    }

    public void add(long customerId, long productId) {
        requireSold(productId);
        change(customerId, list -> list.add(productId));
    }

    /** In the caller's transaction. The row stays, for the version of the list's events. */
    public void erase(long customerId) {
        Wishlist.Snapshot list = tables.snapshot(customerId);
        if (list.version() > 0) {
            list.productIds().stream()
                    .sorted()
                    .forEach(productId -> apply(customerId, wishes -> wishes.remove(productId)));
            apply(customerId, Wishlist::unshare);
        }
    }

    void remove(long customerId, long productId) {
        change(customerId, list -> list.remove(productId));
    }

    String share(long customerId) {
        return change(customerId, Wishlist::share).shareCode().orElseThrow();
    }

    void unshare(long customerId) {
        change(customerId, Wishlist::unshare);
    }

    Set<Long> productsOf(long customerId) {
        Optional<Set<Long>> copy = Redis.orElse(() -> sets.read(customerId), Optional::empty);
        return copy.orElseGet(() -> {
            Wishlist.Snapshot snapshot = connections.call(() -> transactions.call(() -> tables.snapshot(customerId)));
            Redis.ifAvailable(() -> sets.fill(customerId, snapshot));
            return snapshot.productIds();
        });
    }

    /** The code is looked up in MySQL, so a revoked one stops working at once. */
    Set<Long> productsSharedAs(String code) {
        return productsOf(
                connections.call(() -> tables.ownerOf(code)).orElseThrow(() -> Problem.notFound("shared wishlist")));
    }

    long wishesFor(long productId) {
        requireSold(productId);
        return connections.call(() -> tables.countOf(productId));
    }

    private void requireSold(long productId) {
        if (catalog.product(productId).isEmpty()) {
            throw Problem.notFound("product");
        }
    }

    private Wishlist change(long customerId, Function<Wishlist, Optional<WishlistEvent>> verb) {
        return connections.call(() -> transactions.call(() -> apply(customerId, verb)));
    }

    private Wishlist apply(long customerId, Function<Wishlist, Optional<WishlistEvent>> verb) {
        String key = Long.toString(customerId);
        Wishlist list = tables.createAndLock(customerId);
        verb.apply(list).ifPresent(event -> {
            count(event);
            outbox.publish(new Change(key, list.version(), clock.instant(), event));
        });
        // Also when nothing changed: this may be the retry of a request that died after its commit.
        Transactions.afterCommit(() -> Redis.ifAvailable(() -> sets.outdate(Map.of(key, list.version()))));
        return list;
    }

    private void count(WishlistEvent event) {
        switch (event) {
            case WishlistEvent.Added added -> tables.addToCount(added.productId(), 1);
            case WishlistEvent.Removed removed -> tables.addToCount(removed.productId(), -1);
            case WishlistEvent.Shared _, WishlistEvent.Unshared _ -> {}
        }
    }
}
