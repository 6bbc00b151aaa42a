package dev.hotcart.shopper.wishlist;

import dev.hotcart.common.Problem;
import dev.hotcart.shopper.WishlistEvent;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Each verb answers its event, or nothing if there was nothing to change. */
@Entity
class Wishlist {

    record Snapshot(long version, Set<Long> productIds) {}

    private static final int MAX_PRODUCTS = 200;

    @Id
    private long customerId;

    @ElementCollection
    @CollectionTable(name = "wish", joinColumns = @JoinColumn(name = "customer_id"))
    @Column(name = "product_id", nullable = false)
    private Set<Long> productIds = new HashSet<>();

    private @Nullable String shareCode;
    private long version;

    protected Wishlist() {}

    Wishlist(long customerId) {
        this.customerId = customerId;
    }

    Optional<WishlistEvent> add(long productId) {
        if (productIds.size() >= MAX_PRODUCTS && !productIds.contains(productId)) {
            throw Problem.conflict("wishlist-full", "A wishlist holds " + MAX_PRODUCTS + " products at most.")
                    .with("limit", MAX_PRODUCTS);
        }
        return eventIf(productIds.add(productId), new WishlistEvent.Added(customerId, productId));
    }

    Optional<WishlistEvent> remove(long productId) {
        return eventIf(productIds.remove(productId), new WishlistEvent.Removed(customerId, productId));
    }

    /** A list that is shared already keeps its code. */
    Optional<WishlistEvent> share() {
        boolean wasPrivate = shareCode == null;
        if (wasPrivate) {
            shareCode = UUID.randomUUID().toString().replace("-", "");
        }
        return eventIf(wasPrivate, new WishlistEvent.Shared(customerId));
    }

    Optional<WishlistEvent> unshare() {
        boolean wasShared = shareCode != null;
        shareCode = null;
        return eventIf(wasShared, new WishlistEvent.Unshared(customerId));
    }

    Optional<String> shareCode() {
        return Optional.ofNullable(shareCode);
    }

    long version() {
        return version;
    }

    Snapshot snapshot() {
        return new Snapshot(version, Set.copyOf(productIds));
    }

    private Optional<WishlistEvent> eventIf(boolean changed, WishlistEvent event) {
        if (!changed) {
            return Optional.empty();
        }
        version++;
        return Optional.of(event);
    }
}
