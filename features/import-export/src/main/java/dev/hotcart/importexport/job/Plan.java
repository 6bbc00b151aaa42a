package dev.hotcart.importexport.job;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.SaleDraft;
import dev.hotcart.importexport.format.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What some of a file's products come to. */
final class Plan {
    final List<BulkCatalog.Wanted> products = new ArrayList<>();
    final Map<String, Long> stock = new HashMap<>();
    final List<SaleDraft> sales = new ArrayList<>();
    final List<Finding> findings = new ArrayList<>();
    int productsFound;
    int variantsFound;

    /** Whether a new variant gets no stock, because the file has no column for it. */
    boolean lacksStock;

    void add(Plan one) {
        products.addAll(one.products);
        stock.putAll(one.stock);
        sales.addAll(one.sales);
        findings.addAll(one.findings);
        productsFound++;
        variantsFound += one.variantsFound;
        lacksStock |= one.lacksStock;
    }
}
