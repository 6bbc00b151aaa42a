package dev.hotcart.catalog.product;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Description;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.category.Categories;
import dev.hotcart.catalog.read.Handles;
import dev.hotcart.catalog.read.OfferReader;
import dev.hotcart.catalog.read.ProductReader;
import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Changes one product at a time: lock, change, next version, event, and after the commit, the cache and the search index. */
@Service
public class ProductEditor {

    private final EntityManager entities;
    private final Transactions transactions;
    private final Categories categories;
    private final SkuClaims claims;
    private final OfferReader offers;
    private final ProductReader reader;
    private final Handles handles;
    private final ProductNews news;
    private final Ids ids;
    private final Clock clock;

    ProductEditor(
            EntityManager entities,
            Transactions transactions,
            Categories categories,
            SkuClaims claims,
            OfferReader offers,
            ProductReader reader,
            Handles handles,
            ProductNews news,
            Ids ids,
            Clock clock) {
        this.entities = entities;
        this.transactions = transactions;
        this.categories = categories;
        this.claims = claims;
        this.offers = offers;
        this.reader = reader;
        this.handles = handles;
        this.news = news;
        this.ids = ids;
        this.clock = clock;
    }

    public ProductDetails create(ProductDraft draft) {
        return transactions.call(() -> {
            // Made inside the transaction, which is short, so the id commits before a filter's watermark passes it.
            Product product = new Product(ids.next());
            describe(product, draft);
            entities.persist(product);
            return publishAndRead(product);
        });
    }

    /** Runs {@code change} as an edit of the product that sells {@code sku}. */
    public <T> T editOwnerOf(String sku, Supplier<T> change) {
        return transactions.call(() -> {
            Product product = lockOwnerOf(sku);
            T result = change.get();
            news.publish(product);
            return result;
        });
    }

    /** The same for several SKUs, sold or not, in the caller's transaction. */
    public void editOwnersOf(Collection<String> skus, Runnable change) {
        List<Product> owners = entities
                .createQuery(
                        "select distinct product.id from Variant where sku in :skus order by product.id", Long.class)
                .setParameter("skus", skus)
                .getResultList()
                .stream()
                .flatMap(id -> lock(id).stream())
                .toList();
        change.run();
        owners.forEach(news::publish);
    }

    ProductDetails replace(long id, ProductDraft draft, IfMatch expected) {
        return transactions.call(() -> {
            Product product =
                    lock(id).filter(found -> !found.isArchived()).orElseThrow(() -> Problem.notFound("product"));
            expected.require(product.version());
            describe(product, draft);
            return publishAndRead(product);
        });
    }

    ProductDetails reprice(String sku, long price, IfMatch expected) {
        return transactions.call(() -> {
            Product product = lockOwnerOf(sku);
            expected.require(product.version());
            product.variant(sku).orElseThrow().reprice(price);
            return publishAndRead(product);
        });
    }

    void archive(long id) {
        transactions.run(() -> {
            Product product = lock(id).orElseThrow(() -> Problem.notFound("product"));
            if (!product.isArchived()) {
                product.archive();
                news.publish(product);
            }
        });
    }

    ProductDetails restore(long id) {
        return transactions.call(() -> {
            Product product = lock(id).orElseThrow(() -> Problem.notFound("product"));
            if (!product.isArchived()) {
                return reader.details(List.of(id)).getFirst();
            }
            product.restore();
            return publishAndRead(product);
        });
    }

    private void describe(Product product, ProductDraft draft) {
        List<String> skus =
                draft.variants().stream().map(ProductDraft.VariantDraft::sku).toList();
        if (Set.copyOf(skus).size() < skus.size()) {
            throw Problem.invalid("variants", "must not repeat a SKU");
        }
        draft.firstTwin().ifPresent(twin -> {
            throw Problem.invalid(
                    "variants", "must differ in their options, and " + twin.sku() + " repeats those of another");
        });
        categories.requireExists(draft.categoryId());
        claims.requireFree(skus, product.id());
        handles.requireFree(draft.handle(), product.id());
        Description description = product.descriptionIn(draft);
        if (description != null && description.isTooLong()) {
            throw Problem.invalid(
                    "descriptionHtml", "must be at most " + Description.MAX_LENGTH + " characters once it is cleaned");
        }
        product.describeAs(draft, description, offers.read(skus, clock.instant()));
    }

    private Optional<Product> lock(long id) {
        return Optional.ofNullable(entities.find(Product.class, id, LockModeType.PESSIMISTIC_WRITE));
    }

    private Product lockOwnerOf(String sku) {
        return entities
                .createQuery("select product.id from Variant where sku = :sku", Long.class)
                .setParameter("sku", sku)
                .getResultList()
                .stream()
                .findFirst()
                .flatMap(this::lock)
                .filter(product -> !product.isArchived()
                        && !product.variant(sku).orElseThrow().isRetired())
                .orElseThrow(() -> Catalog.unknownSkus(List.of(sku)));
    }

    private ProductDetails publishAndRead(Product product) {
        news.publish(product);
        entities.flush();
        return reader.details(List.of(product.id())).getFirst();
    }
}
