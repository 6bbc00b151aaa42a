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

    void add(Finding finding) {
        int count = finding.severity() == Finding.Severity.ERROR ? ++errors : ++warnings;
        if (count <= MAX_LISTED) {
            listed.add(finding);
        }
    }
}
