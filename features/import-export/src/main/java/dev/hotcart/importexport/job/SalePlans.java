package dev.hotcart.importexport.job;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.importexport.format.FileProduct;
import dev.hotcart.importexport.format.Finding;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Which of a file's sales to schedule. One that an earlier import made is left as it is. */
record SalePlans(BulkCatalog catalog, Clock clock) {

    /** A sale must not end between its plan and its write. */
    private static final Duration SHORTEST = Duration.ofMinutes(1);

    Optional<SaleDraft> plan(String sku, FileProduct.Sale wanted, int row, Consumer<Finding> findings) {
        List<Sale> others = catalog.salesOf(List.of(sku));
        if (wanted.endsAt().isBefore(clock.instant().plus(SHORTEST))
                || others.stream()
                        .anyMatch(sale ->
                                sale.price() == wanted.price() && sale.endsAt().equals(wanted.endsAt()))) {
            return Optional.empty();
        }
        if (others.size() >= CatalogLimits.SALES_OF_A_SKU
                || others.stream()
                        .anyMatch(sale -> sale.startsAt().isBefore(wanted.endsAt())
                                && wanted.startsAt().isBefore(sale.endsAt()))) {
            findings.accept(Finding.warning(
                    row,
                    "Sale price",
                    "It is left out, as other sales of " + sku + " are in its way. Call those off, and import again"));
            return Optional.empty();
        }
        return Optional.of(new SaleDraft(sku, wanted.price(), wanted.startsAt(), wanted.endsAt(), null, null));
    }
}
