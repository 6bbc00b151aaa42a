package dev.hotcart.shopper.erasure;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.AccountEvent;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.CustomerKeys;
import dev.hotcart.shopper.wishlist.Wishlists;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

@Component
@Order(10)
class ShopperRecords implements CustomerRecords {
    private final Wishlists wishlists;
    private final List<CustomerKeys> owners;
    private final Redis redis;

    ShopperRecords(Wishlists wishlists, List<CustomerKeys> owners, Redis redis) {
        this.wishlists = wishlists;
        this.owners = owners;
        this.redis = redis;
    }

    /** A cart reserves nothing. */
    @Override
    public void releaseHolds(long customerId, long byId) {}

    /** Another module may yet refuse the erasure, and Redis cannot roll back. */
    @Override
    public void erase(long customerId) {
        wishlists.erase(customerId);
        Transactions.afterCommit(() -> Redis.ifAvailable(() -> deleteKeysOf(customerId)));
    }

    /** Repeats the deletion until Redis has taken it. */
    @Bean
    EventConsumer<AccountEvent.Erased> shopperErasure() {
        return new EventConsumer<>(
                "shopper-erasure",
                List.of(AccountEvent.Erased.class),
                events -> events.forEach(event -> deleteKeysOf(event.data().customerId())));
    }

    private void deleteKeysOf(long customerId) {
        owners.forEach(owner -> owner.keysOf(customerId)
                .forEach(key -> redis.call(redisson -> redisson.getBucket(key).delete())));
    }
}
