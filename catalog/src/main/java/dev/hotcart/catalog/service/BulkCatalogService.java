package dev.hotcart.catalog.service;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.Sale;
import dev.hotcart.catalog.category.Categories;
import dev.hotcart.catalog.product.ProductBatches;
import dev.hotcart.catalog.sale.SaleScheduler;
import dev.hotcart.catalog.search.IndexFeed;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

@Service
class BulkCatalogService implements BulkCatalog {

    private final ProductBatches batches;
    private final Categories categories;
    private final IndexFeed index;
    private final SaleScheduler sales;

    BulkCatalogService(ProductBatches batches, Categories categories, IndexFeed index, SaleScheduler sales) {
        this.index = index;
        this.batches = batches;
        this.categories = categories;
        this.sales = sales;
    }

    @Override
    public int howManyFit(List<String> handles) {
        return batches.howManyFit(handles);
    }

    @Override
    public Map<String, Stored> lock(Collection<String> handles) {
        return batches.lock(handles);
    }

    @Override
    public Map<String, List<Owner>> ownersOf(Collection<String> skus) {
        return batches.ownersOf(skus);
    }

    @Override
    public void save(List<Wanted> products) {
        batches.save(products);
    }

    @Override
    public List<Sale> salesOf(Collection<String> skus) {
        return sales.notEnded(skus);
    }

    @Override
    public void awaitSearchable() {
        index.followChanges();
    }

    @Override
    public List<Stored> after(long id) {
        return batches.after(id);
    }

    @Override
    public int mostOptionsOfAVariant() {
        return batches.mostOptions();
    }

    @Override
    public Map<Long, List<String>> categoryPaths() {
        return categories.paths();
    }
}
