package dev.hotcart.catalog;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The catalog as other modules see it. */
public interface Catalog {

    /** From the cache. An archived product is not found. */
    Optional<ProductDetails> product(long id);

    /** From MySQL, in the caller's transaction if there is one. Leaves out the SKUs that are not sold. */
    Map<String, Offer> offers(Collection<String> skus, Instant now);

    /** From MySQL: the product's name for each SKU that was ever in the catalog. */
    Map<String, String> namesOf(Collection<String> skus);

    /** From MySQL, archived products included. */
    Map<Long, String> namesOfProducts(Collection<Long> ids);

    /** As the back office searches: drafts and archived products too, and all of them for no text. */
    Page<ProductDetails> search(String text, Paging paging);

    /** Whether it has never had a product. */
    boolean isEmpty();

    ProductDetails createProduct(ProductDraft draft);

    long createCategory(String name, @Nullable Long parentId);

    Sale scheduleSale(SaleDraft draft);

    /** Makes these SKUs name the drop, in the caller's transaction. 409 {@code sku-in-drop} if one is in another at that time. */
    void announceDrop(DropTerms drop, Collection<String> skus);

    /** Undoes {@link #announceDrop}, in the caller's transaction. */
    void withdrawDrop(long dropId, Collection<String> skus);

    static Problem unknownSkus(List<String> skus) {
        return Problem.unprocessable("unknown-sku", "The shop does not sell the SKUs in skus.")
                .with("skus", skus);
    }
}
