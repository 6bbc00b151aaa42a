package dev.hotcart.catalog;

import dev.hotcart.catalog.browse.OfferReader;
import dev.hotcart.catalog.browse.ProductCache;
import dev.hotcart.catalog.category.Categories;
import dev.hotcart.catalog.product.ProductEditor;
import dev.hotcart.catalog.sale.DropAnnouncements;
import dev.hotcart.catalog.sale.SaleScheduler;
import dev.hotcart.common.Problem;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** The catalog as other modules see it. */
@Service
public class Catalog {

    private final ProductCache cache;
    private final OfferReader offers;
    private final ProductEditor products;
    private final Categories categories;
    private final SaleScheduler sales;
    private final DropAnnouncements drops;

    Catalog(
            ProductCache cache,
            OfferReader offers,
            ProductEditor products,
            Categories categories,
            SaleScheduler sales,
            DropAnnouncements drops) {
        this.cache = cache;
        this.offers = offers;
        this.products = products;
        this.categories = categories;
        this.sales = sales;
        this.drops = drops;
    }

    /** From the cache. An archived product is not found. */
    public Optional<ProductDetails> product(long id) {
        return cache.find(id);
    }

    /** From MySQL, in the caller's transaction if there is one. Leaves out the SKUs that are not sold. */
    public Map<String, Offer> offers(Collection<String> skus, Instant now) {
        return offers.read(skus, now);
    }

    /** From MySQL: the product's name for each SKU that was ever in the catalog. */
    public Map<String, String> namesOf(Collection<String> skus) {
        return offers.names(skus);
    }

    /** From MySQL, archived products included. */
    public Map<Long, String> namesOfProducts(Collection<Long> ids) {
        return offers.productNames(ids);
    }

    public ProductDetails createProduct(ProductDraft draft) {
        return products.create(draft);
    }

    public long createCategory(String name, @Nullable Long parentId) {
        return categories.create(name, parentId).id();
    }

    public Sale scheduleSale(SaleDraft draft) {
        return sales.schedule(draft);
    }

    /** Makes these SKUs name the drop, in the caller's transaction. 409 {@code sku-in-drop} if one names another. */
    public void announceDrop(DropTerms drop, Collection<String> skus) {
        drops.announce(drop, skus);
    }

    /** Undoes {@link #announceDrop}, in the caller's transaction. */
    public void withdrawDrop(long dropId, Collection<String> skus) {
        drops.withdraw(dropId, skus);
    }

    public static Problem unknownSkus(List<String> skus) {
        return Problem.unprocessable("unknown-sku", "The shop does not sell the SKUs in skus.")
                .with("skus", skus);
    }
}
