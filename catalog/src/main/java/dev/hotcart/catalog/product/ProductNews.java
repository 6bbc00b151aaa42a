package dev.hotcart.catalog.product;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.browse.ProductCache;
import dev.hotcart.catalog.search.IndexFeed;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Gives changed products their next versions, and tells everyone who keeps a copy. */
@Component
class ProductNews {
    private final Outbox outbox;
    private final ProductCache cache;
    private final IndexFeed index;
    private final Clock clock;

    ProductNews(Outbox outbox, ProductCache cache, IndexFeed index, Clock clock) {
        this.outbox = outbox;
        this.cache = cache;
        this.index = index;
        this.clock = clock;
    }

    void publish(Product product) {
        Change change = product.nextVersion(clock.instant());
        outbox.publish(change);
        Transactions.afterCommit(() -> {
            cache.invalidate(Map.of(change.key(), change.version()));
            index.followEdit(product.id());
        });
    }

    /** The index finds these by its next poll, on another core, and no cache has seen a first version. */
    void publishAll(List<Product> products) {
        List<Change> changes = products.stream()
                .map(product -> product.nextVersion(clock.instant()))
                .toList();
        outbox.publish(changes);
        Map<String, Long> edited =
                changes.stream().filter(change -> change.version() > 1).collect(toMap(Change::key, Change::version));
        if (!edited.isEmpty()) {
            Transactions.afterCommit(() -> cache.invalidate(edited));
        }
    }
}
