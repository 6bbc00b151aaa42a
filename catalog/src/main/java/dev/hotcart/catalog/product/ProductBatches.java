package dev.hotcart.catalog.product;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.Appearance;
import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.read.Handles;
import dev.hotcart.catalog.read.ProductReader;
import dev.hotcart.common.Ids;
import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What {@link ProductEditor} does for one product, with a few statements for many. */
@Repository
public class ProductBatches {
    private static final int PRODUCTS_PER_PAGE = 200;

    private final EntityManager entities;
    private final JdbcClient jdbc;
    private final Handles handles;
    private final ProductReader reader;
    private final ProductNews news;
    private final Ids ids;

    ProductBatches(
            EntityManager entities, JdbcClient jdbc, Handles handles, ProductReader reader, ProductNews news, Ids ids) {
        this.entities = entities;
        this.jdbc = jdbc;
        this.handles = handles;
        this.reader = reader;
        this.news = news;
        this.ids = ids;
    }

    public int howManyFit(List<String> wanted) {
        Map<String, Long> known = handles.idsOf(wanted);
        return known.isEmpty()
                ? wanted.size()
                : reader.asManyAsFit(wanted.stream()
                                .map(handle -> known.getOrDefault(handle, 0L))
                                .toList())
                        .size();
    }

    public Map<String, BulkCatalog.Stored> lock(Collection<String> wanted) {
        entities.flush();
        entities.clear();
        Collection<Long> found = handles.idsOf(wanted).values();
        if (!found.isEmpty()) {
            jdbc.sql("SELECT id FROM product FORCE INDEX (PRIMARY) WHERE id IN (:ids) FOR UPDATE")
                    .param("ids", found)
                    .query()
                    .listOfRows();
        }
        return load(found).stream()
                .collect(toMap(Product::handle, product -> new BulkCatalog.Stored(product.id(), product.toDraft())));
    }

    public Map<String, List<BulkCatalog.Owner>> ownersOf(Collection<String> skus) {
        Map<String, List<BulkCatalog.Owner>> owners = new HashMap<>();
        jdbc.sql(
                        "SELECT appearance, product_id, sku FROM variant FORCE INDEX (one_per_appearance) WHERE appearance IN (:wanted)")
                .param("wanted", skus.stream().map(Appearance::of).toList())
                .query(row -> {
                    owners.computeIfAbsent(row.getString(1), _ -> new ArrayList<>())
                            .add(new BulkCatalog.Owner(row.getLong(2), row.getString(3)));
                });
        return owners;
    }

    public void save(List<BulkCatalog.Wanted> wanted) {
        Map<String, Long> known = handles.idsOf(wanted.stream()
                .map(each -> requireNonNull(each.product().handle()))
                .toList());
        List<Product> changed = new ArrayList<>();
        List<Product> created = new ArrayList<>();
        for (BulkCatalog.Wanted each : wanted) {
            Long id = known.get(each.product().handle());
            Product product = id == null ? new Product(ids.next()) : entities.find(Product.class, id);
            ProductDraft before = product.isArchived() ? null : product.toDraft();
            product.describeAs(each.product(), each.newDescription(), Map.of());
            if (id == null) {
                created.add(product);
            }
            if (!product.toDraft().equals(before)) {
                changed.add(product);
            }
        }
        news.publishAll(changed);
        created.forEach(entities::persist);
        entities.flush();
    }

    public List<BulkCatalog.Stored> after(long id) {
        List<Long> next = jdbc.sql("SELECT id FROM product WHERE id > ? AND NOT archived ORDER BY id LIMIT ?")
                .params(id, PRODUCTS_PER_PAGE)
                .query((row, _) -> row.getLong(1))
                .list();
        return load(reader.asManyAsFit(next)).stream()
                .map(product -> new BulkCatalog.Stored(product.id(), product.toDraft()))
                .toList();
    }

    public int mostOptions() {
        return jdbc.sql("SELECT COALESCE(MAX(JSON_LENGTH(options)), 0) FROM variant WHERE NOT retired")
                .query(Integer.class)
                .single();
    }

    private List<Product> load(Collection<Long> productIds) {
        return productIds.isEmpty()
                ? List.of()
                : entities.createQuery("from Product where id in :ids order by id", Product.class)
                        .setParameter("ids", productIds)
                        .getResultList();
    }
}
