package dev.hotcart.order;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.order.rules.SaleAllowances;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Tells a customer beforehand what checkout would allow. It reserves nothing. */
@Service
public class PurchaseLimits {

    private final SaleAllowances allowances;

    PurchaseLimits(SaleAllowances allowances) {
        this.allowances = allowances;
    }

    /** How many more units the customer may order, for each SKU that has a limit. From MySQL. */
    public Map<String, Long> unitsLeft(long customerId, Collection<Offer> offers) {
        Map<String, Long> left = new HashMap<>();
        Map<SaleAllowances.Key, String> skus = new HashMap<>();
        for (Offer offer : offers) {
            Sale sale = offer.sale();
            if (sale != null && sale.limitPerCustomer() != null) {
                left.put(offer.sku(), sale.limitPerCustomer().longValue());
                skus.put(new SaleAllowances.Key(sale.id(), customerId), offer.sku());
            }
        }
        Map<SaleAllowances.Key, Long> used = allowances.used(skus.keySet());
        skus.forEach((key, sku) -> left.merge(sku, -used.getOrDefault(key, 0L), Long::sum));
        return left;
    }
}
