package dev.hotcart.importexport.job;

import dev.hotcart.importexport.format.Finding;
import java.util.ArrayList;
import java.util.List;

/** What an import has found so far. */
final class Tally {
    private static final int MAX_LISTED = 2_000;

    final List<Finding> listed = new ArrayList<>();
    int rows;
    int total;
    int done;
    int products;
    int variants;
    int errors;
    int warnings;
    private boolean saidNoStock;

    void add(Plan plan) {
        plan.findings.forEach(this::add);
        products += plan.productsFound;
        variants += plan.variantsFound;
        if (plan.lacksStock && !saidNoStock) {
            saidNoStock = true;
            add(
                    Finding.warning(
                            1,
                            "",
                            "The file has no column for the quantity, so its new variants are sold out. Shopify leaves it out for a shop with several locations: import its inventory export next"));
        }
    }

    void add(Finding finding) {
        int count = finding.severity() == Finding.Severity.ERROR ? ++errors : ++warnings;
        if (count <= MAX_LISTED) {
            listed.add(finding);
        }
    }
}
