package dev.hotcart.order;

import java.util.List;

/** Declare one as a bean, and the audit also checks a module's own counts against the orders. */
public interface Auditor {
    /** As the audit's report names it. */
    String rule();

    /** Reads in the audit's transaction, which sees one snapshot. */
    List<OrderBooks.Mismatch> mismatches(int limit);
}
