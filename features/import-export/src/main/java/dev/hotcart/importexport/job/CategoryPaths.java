package dev.hotcart.importexport.job;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.CatalogLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a category by its path, and creates the ones that are missing. A dry run only pretends to. */
final class CategoryPaths {

    private final Map<List<String>, Long> ids = new HashMap<>();
    private final Catalog catalog;
    private final boolean dryRun;
    private int count;

    CategoryPaths(BulkCatalog bulk, Catalog catalog, boolean dryRun) {
        this.catalog = catalog;
        this.dryRun = dryRun;
        Map<Long, List<String>> paths = bulk.categoryPaths();
        paths.forEach((id, path) -> ids.merge(path, id, Math::min));
        this.count = paths.size();
    }

    /** Empty for no path, and if the shop has all the categories that it can have. */
    Optional<Long> idOf(List<String> path) {
        Long parent = null;
        for (int depth = 1; depth <= path.size(); depth++) {
            List<String> prefix = path.subList(0, depth);
            if (!ids.containsKey(prefix)) {
                if (count == CatalogLimits.CATEGORIES) {
                    return Optional.empty();
                }
                ids.put(prefix, dryRun ? 0 : catalog.createCategory(prefix.getLast(), parent));
                count++;
            }
            parent = ids.get(prefix);
        }
        return Optional.ofNullable(parent);
    }
}
