package dev.hotcart.catalog;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and writes many products at once, for imports and exports. All of it runs in the caller's transaction. */
public interface BulkCatalog {
    /** @param product with its handle and regular prices */
    record Stored(long id, ProductDraft product) {}

    /** @param product checked by the caller, with a handle and SKUs that {@link #ownersOf} shows as free */
    record Wanted(ProductDraft product, @Nullable Description newDescription) {}

    /** @param sku as it is stored, which may differ in spaces and invisible characters */
    record Owner(long productId, String sku) {}

    /** How many of these, from the first on, to {@link #lock} and {@link #save} at once. At least one. */
    int howManyFit(List<String> handles);

    /** By handle, archived ones too. They stay locked. It clears the persistence context, to free the ones before. */
    Map<String, Stored> lock(Collection<String> handles);

    /** By {@link Appearance}. */
    Map<String, List<Owner>> ownersOf(Collection<String> skus);

    /** Creates or replaces each by its handle. One that would stay as it is gets no new version. */
    void save(List<Wanted> products);

    /** The running and coming sales of these SKUs. */
    List<Sale> salesOf(Collection<String> skus);

    /** Returns once this instance's search finds all that has been saved and committed. */
    void awaitSearchable();

    /** The next few by id, with drafts but no archived ones. Empty at the end. */
    List<Stored> after(long id);

    int mostOptionsOfAVariant();

    /** Each category's names, from the top down. */
    Map<Long, List<String>> categoryPaths();
}
