package dev.hotcart.shopper.wishlist;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.EntityManager;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

@Repository
class WishlistTables {

    private final EntityManager entities;
    private final JdbcClient jdbc;

    WishlistTables(EntityManager entities, JdbcClient jdbc) {
        this.entities = entities;
        this.jdbc = jdbc;
    }

    Wishlist createAndLock(long customerId) {
        // Unlike INSERT IGNORE, this locks an existing row for writing, so twins wait instead of deadlocking.
        jdbc.sql("INSERT INTO wishlist (customer_id, version) VALUES (?, 0) ON DUPLICATE KEY UPDATE version = version")
                .param(customerId)
                .update();
        return requireNonNull(entities.find(Wishlist.class, customerId));
    }

    /** One statement, so the version belongs to the products. */
    Wishlist.Snapshot snapshot(long customerId) {
        return entities
                .createQuery("from Wishlist w left join fetch w.productIds where w.customerId = :id", Wishlist.class)
                .setParameter("id", customerId)
                .getResultList()
                .stream()
                .findFirst()
                .orElseGet(() -> new Wishlist(customerId))
                .snapshot();
    }

    Optional<Long> ownerOf(String shareCode) {
        return jdbc.sql("SELECT customer_id FROM wishlist WHERE share_code = ?")
                .param(shareCode)
                .query(Long.class)
                .optional();
    }

    void addToCount(long productId, int wishes) {
        jdbc.sql(
                        "INSERT INTO wish_count (product_id, wishes) VALUES (?, ?) ON DUPLICATE KEY UPDATE wishes = wishes + ?")
                .params(productId, wishes, wishes)
                .update();
    }

    long countOf(long productId) {
        return jdbc.sql("SELECT wishes FROM wish_count WHERE product_id = ?")
                .param(productId)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }
}
