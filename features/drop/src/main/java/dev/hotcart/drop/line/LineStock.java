package dev.hotcart.drop.line;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Offer;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.inventory.Inventory;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class LineStock {
    private final Catalog catalog;
    private final Inventory inventory;
    private final Clock clock;

    LineStock(Catalog catalog, Inventory inventory, Clock clock) {
        this.catalog = catalog;
        this.inventory = inventory;
        this.clock = clock;
    }

    /** What a turn could buy. A draft, or a SKU that a sale holds back, would only waste turns. */
    long unitsLeft(Drop line) {
        Instant now = clock.instant();
        if (line.terms().hasEnded(now)) {
            return 0;
        }
        List<String> onSale =
                catalog
                        .offers(
                                line.skus(),
                                Collections.max(List.of(now, line.terms().startsAt())))
                        .values()
                        .stream()
                        .filter(offer -> offer.heldUntil() == null)
                        .map(Offer::sku)
                        .toList();
        return inventory.available(onSale).values().stream()
                .mapToLong(Long::longValue)
                .sum();
    }
}
