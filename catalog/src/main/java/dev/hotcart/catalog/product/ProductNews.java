package dev.hotcart.catalog.product;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.browse.ProductCache;
import dev.hotcart.catalog.search.IndexFeed;
import dev.hotcart.common.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import java.time.Clock;
import java.util.List;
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

    void publish(List<Product> products) {
        List<Change> changes = products.stream()
                .map(product -> product.nextVersion(clock.instant()))
                .toList();
        outbox.publish(changes);
        Transactions.afterCommit(() -> {
            cache.invalidate(changes.stream().collect(toMap(Change::key, Change::version)));
            index.followEdits(products.stream().map(Product::id).toList());
        });
    }
}
