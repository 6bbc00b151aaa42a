package dev.hotcart.catalog.sale;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.catalog.product.ProductEditor;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import org.springframework.stereotype.Service;

/** A sale is an edit of its product, whose lock also keeps two overlapping sales from both getting in. */
@Service
public class SaleScheduler {

    private final SaleTable table;
    private final ProductEditor products;
    private final Ids ids;
    private final Clock clock;

    SaleScheduler(SaleTable table, ProductEditor products, Ids ids, Clock clock) {
        this.table = table;
        this.products = products;
        this.ids = ids;
        this.clock = clock;
    }

    public Sale schedule(SaleDraft draft) {
        if (!draft.endsAt().isAfter(draft.startsAt()) || !draft.endsAt().isAfter(clock.instant())) {
            throw Problem.invalid("endsAt", "must be after startsAt, and in the future");
        }
        Sale sale = new Sale(
                ids.next(),
                draft.sku(),
                draft.price(),
                draft.startsAt(),
                draft.endsAt(),
                draft.limitPerCustomer(),
                Boolean.TRUE.equals(draft.holdBack()));
        return products.editOwnerOf(sale.sku(), () -> {
            requireRoom(sale, notEnded(List.of(sale.sku())));
            table.insert(sale);
            return sale;
        });
    }

    public List<Sale> notEnded(Collection<String> skus) {
        return table.notEnded(skus, clock.instant());
    }

    void callOff(long id) {
        Sale sale = table.get(id);
        products.editOwnerOf(sale.sku(), () -> {
            table.delete(id);
            return sale;
        });
    }

    private static void requireRoom(Sale sale, List<Sale> others) {
        for (Sale other : others) {
            if (other.startsAt().isBefore(sale.endsAt()) && sale.startsAt().isBefore(other.endsAt())) {
                throw Problem.conflict(
                                "sale-overlaps",
                                "This SKU has a sale from " + other.startsAt() + " to " + other.endsAt() + ".")
                        .with("saleId", Long.toString(other.id()));
            }
        }
        if (others.size() >= CatalogLimits.SALES_OF_A_SKU) {
            throw Problem.conflict(
                    "too-many-sales",
                    "A SKU can have " + CatalogLimits.SALES_OF_A_SKU + " running and coming sales at most.");
        }
    }
}
