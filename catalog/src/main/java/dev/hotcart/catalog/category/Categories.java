package dev.hotcart.catalog.category;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.catalog.CategoriesChanged;
import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Event;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.redis.CachePolicy;
import dev.hotcart.redis.Caches;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.TieredCache;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

@Service
public class Categories {

    private static final CachePolicy POLICY = CachePolicy.standard(Duration.ofSeconds(20), 1 << 20);

    private final CategoryTable table;
    private final TieredCache<CategoryTree> cache;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Categories(CategoryTable table, Caches caches, Transactions transactions, Outbox outbox, Ids ids, Clock clock) {
        this.table = table;
        this.cache = caches.create("catalog:v1:categories", CategoryTree.class, POLICY, table);
        this.transactions = transactions;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    public Set<Long> withDescendants(long id) {
        return tree().withDescendants(id);
    }

    /** From MySQL. */
    public Map<Long, List<String>> paths() {
        return table.tree().paths();
    }

    /** Passes for no category at all. */
    public void requireExists(@Nullable Long id) {
        if (id != null && !table.lockAgainstDeletion(id)) {
            throw Problem.unprocessable("unknown-category", "There is no category " + id + ".");
        }
    }

    public Category create(String name, @Nullable Long parentId) {
        return edit(tree -> {
            requireExists(parentId);
            if (tree.categories().size() >= CatalogLimits.CATEGORIES) {
                throw Problem.conflict(
                        "too-many-categories", "A shop can have " + CatalogLimits.CATEGORIES + " categories at most.");
            }

            Category category = new Category(ids.next(), name, parentId, 1L);
            table.save(category);
            return category;
        });
    }

    /** From MySQL. */
    Category get(long id) {
        return table.tree().get(id);
    }

    CategoryTree tree() {
        return cache.get(CategoryTable.TREE).orElseThrow();
    }

    Category rename(long id, String name, IfMatch expected) {
        return edit(tree -> {
            Category before = tree.get(id);
            Category renamed = new Category(id, name, before.parentId(), expected.require(before.version()) + 1);
            table.save(renamed);
            return renamed;
        });
    }

    void delete(long id) {
        edit(tree -> {
            table.delete(id);
            return tree.get(id);
        });
    }

    private Category edit(Function<CategoryTree, Category> change) {
        return transactions.call(() -> {
            long version = table.nextVersion();
            Category changed = change.apply(table.tree());
            outbox.publish(
                    new Change(CategoryTable.TREE, version, clock.instant(), new CategoriesChanged(changed.id())));
            Transactions.afterCommit(
                    () -> Redis.ifAvailable(() -> cache.invalidate(Map.of(CategoryTable.TREE, version))));
            return changed;
        });
    }

    /** Repeats each invalidation until Redis has taken it. */
    @Bean
    EventConsumer<CategoriesChanged> categoryInvalidation() {
        return new EventConsumer<>(
                "category-cache",
                List.of(CategoriesChanged.class),
                events -> cache.invalidate(Event.latestVersions(events)));
    }
}
