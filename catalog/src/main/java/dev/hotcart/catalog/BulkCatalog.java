package dev.hotcart.catalog;

import dev.hotcart.catalog.category.Categories;
import dev.hotcart.catalog.product.Appearance;
import dev.hotcart.catalog.product.ProductBatches;
import dev.hotcart.catalog.search.IndexFeed;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Reads and writes many products at once, for imports and exports. All of it runs in the caller's transaction. */
@Service
public class BulkCatalog {
    /** @param product with its handle and regular prices */
    public record Stored(long id, ProductDraft product) {}

    /** @param product checked by the caller, with a handle and SKUs that {@link #ownersOf} shows as free */
    public record Wanted(ProductDraft product, @Nullable Description newDescription) {}

    /** @param sku as it is stored, which may differ in spaces and invisible characters */
    public record Owner(long productId, String sku) {}

    private final ProductBatches batches;
    private final Categories categories;
    private final IndexFeed index;

    BulkCatalog(ProductBatches batches, Categories categories, IndexFeed index) {
        this.index = index;
        this.batches = batches;
        this.categories = categories;
    }

    /** Two SKUs that look the same cannot both be new. */
    public static String appearanceOf(String sku) {
        return Appearance.of(sku);
    }

    /** How many of these, from the first on, to {@link #lock} and {@link #save} at once. At least one. */
    public int howManyFit(List<String> handles) {
        return batches.howManyFit(handles);
    }

    /** By handle, archived ones too. They stay locked. It clears the persistence context, to free the ones before. */
    public Map<String, Stored> lock(Collection<String> handles) {
        return batches.lock(handles);
    }

    /** By {@link #appearanceOf appearance}. */
    public Map<String, List<Owner>> ownersOf(Collection<String> skus) {
        return batches.ownersOf(skus);
    }

    /** Creates or replaces each by its handle. One that would stay as it is gets no new version. */
    public void save(List<Wanted> products) {
        batches.save(products);
    }

    /** Returns once this instance's search finds all that has been saved and committed. */
    public void awaitSearchable() {
        index.followChanges();
    }

    /** The next few by id, with drafts but no archived ones. Empty at the end. */
    public List<Stored> after(long id) {
        return batches.after(id);
    }

    public int mostOptionsOfAVariant() {
        return batches.mostOptions();
    }

    /** Each category's names, from the top down. */
    public Map<Long, List<String>> categoryPaths() {
        return categories.paths();
    }
}
