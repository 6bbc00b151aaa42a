package dev.hotcart.app.audit;

import java.util.List;

/** @param violations the first 100 at most */
record AuditReport(boolean ok, List<Violation> violations, long outboxBacklog) {

    /** @param rule {@code stock}, {@code payments}, {@code money}, {@code coupons} or {@code drops} */
    record Violation(String rule, String subject, String detail) {}
}
