package dev.hotcart.catalog.service;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.catalog.browse.ProductCache;
import dev.hotcart.catalog.browse.ProductLists;
import dev.hotcart.catalog.category.Categories;
import dev.hotcart.catalog.product.ProductEditor;
import dev.hotcart.catalog.read.OfferReader;
import dev.hotcart.catalog.sale.DropAnnouncements;
import dev.hotcart.catalog.sale.SaleScheduler;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
class CatalogService implements Catalog {

    private final ProductCache cache;
    private final OfferReader offers;
    private final ProductEditor products;
    private final Categories categories;
    private final SaleScheduler sales;
    private final DropAnnouncements drops;
    private final ProductLists lists;

    CatalogService(
            ProductCache cache,
            OfferReader offers,
            ProductEditor products,
            Categories categories,
            SaleScheduler sales,
            DropAnnouncements drops,
            ProductLists lists) {
        this.cache = cache;
        this.offers = offers;
        this.products = products;
        this.categories = categories;
        this.sales = sales;
        this.drops = drops;
        this.lists = lists;
    }

    @Override
    public Optional<ProductDetails> product(long id) {
        return cache.find(id);
    }

    @Override
    public Map<String, Offer> offers(Collection<String> skus, Instant now) {
        return offers.read(skus, now);
    }

    @Override
    public Map<String, String> namesOf(Collection<String> skus) {
        return offers.names(skus);
    }

    @Override
    public Map<Long, String> namesOfProducts(Collection<Long> ids) {
        return offers.productNames(ids);
    }

    @Override
    public Page<ProductDetails> search(String text, Paging paging) {
        return lists.search(text, paging);
    }

    @Override
    public boolean isEmpty() {
        return offers.isEmpty();
    }

    @Override
    public ProductDetails createProduct(ProductDraft draft) {
        return products.create(draft);
    }

    @Override
    public long createCategory(String name, @Nullable Long parentId) {
        return categories.create(name, parentId).id();
    }

    @Override
    public Sale scheduleSale(SaleDraft draft) {
        return sales.schedule(draft);
    }

    @Override
    public void announceDrop(DropTerms drop, Collection<String> skus) {
        drops.announce(drop, skus);
    }

    @Override
    public void withdrawDrop(long dropId, Collection<String> skus) {
        drops.withdraw(dropId, skus);
    }
}
