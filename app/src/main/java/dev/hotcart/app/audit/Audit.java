package dev.hotcart.app.audit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.app.audit.AuditReport.Violation;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.inventory.StockLevel;
import dev.hotcart.order.Auditor;
import dev.hotcart.order.OrderBooks;
import dev.hotcart.outbox.Outbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Compares stock, orders, payments and limits on one snapshot, so it is exact under any load and locks nothing. */
@Service
class Audit {

    private static final int MAX_VIOLATIONS = 100;
    private static final Duration MAX_QUERY_TIME = Duration.ofMinutes(2);

    private final Limit audits;
    private final TransactionTemplate snapshot;
    private final JdbcTemplate jdbc;
    private final Inventory inventory;
    private final OrderBooks orders;
    private final CouponAudit coupons;
    private final ObjectProvider<Auditor> auditors;
    private final Outbox outbox;

    Audit(
            PlatformTransactionManager manager,
            JdbcTemplate jdbc,
            Inventory inventory,
            OrderBooks orders,
            CouponAudit coupons,
            ObjectProvider<Auditor> auditors,
            Outbox outbox,
            Limits limits) {
        this.audits = limits.named("audits");
        this.snapshot = new TransactionTemplate(manager);
        this.snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        this.snapshot.setReadOnly(true);
        this.jdbc = jdbc;
        this.inventory = inventory;
        this.orders = orders;
        this.coupons = coupons;
        this.auditors = auditors;
        this.outbox = outbox;
    }

    AuditReport run() {
        Deadline.lift();
        return audits.call(() -> requireNonNull(snapshot.execute(_ -> {
            allowLongQueries();
            List<Violation> violations = Stream.of(
                            stockViolations(),
                            against("payments", orders.paymentMismatches(MAX_VIOLATIONS)),
                            against("money", orders.moneyMismatches(MAX_VIOLATIONS)),
                            against("units", orders.unitMismatches(MAX_VIOLATIONS)),
                            coupons.violations(),
                            auditors.stream()
                                    .flatMap(auditor -> against(auditor.rule(), auditor.mismatches(MAX_VIOLATIONS))))
                    .flatMap(found -> found)
                    .limit(MAX_VIOLATIONS)
                    .toList();
            return new AuditReport(violations.isEmpty(), violations, outbox.backlog());
        })));
    }

    private static Stream<Violation> against(String rule, List<OrderBooks.Mismatch> mismatches) {
        return mismatches.stream().map(found -> new Violation(rule, found.subject(), found.detail()));
    }

    private Stream<Violation> stockViolations() {
        Map<String, StockLevel> levels = inventory.levels().stream().collect(toMap(StockLevel::sku, level -> level));
        Map<String, Long> adjusted = inventory.adjustedUnits();
        Map<String, OrderBooks.Units> ordered = orders.unitsBySku();
        return Stream.of(levels.keySet(), adjusted.keySet(), ordered.keySet())
                .flatMap(Set::stream)
                .distinct()
                .flatMap(sku -> {
                    StockLevel level = levels.getOrDefault(sku, new StockLevel(sku, 0, 0, 0, 0));
                    return faults(
                                    level,
                                    adjusted.getOrDefault(sku, 0L),
                                    ordered.getOrDefault(sku, new OrderBooks.Units(0, 0)))
                            .map(fault -> new Violation("stock", sku, fault));
                });
    }

    private static Stream<String> faults(StockLevel level, long adjusted, OrderBooks.Units ordered) {
        List<String> faults = new ArrayList<>();
        if (level.available() < 0) {
            faults.add("available is " + level.available());
        }
        if (level.received() != adjusted) {
            faults.add("received is " + level.received() + ", but its adjustments add up to " + adjusted);
        }
        if (level.reserved() != ordered.reserved()) {
            faults.add("reserved is " + level.reserved() + ", but unpaid orders hold " + ordered.reserved());
        }
        if (level.sold() != ordered.sold()) {
            faults.add("sold is " + level.sold() + ", but paid orders hold " + ordered.sold());
        }
        return faults.stream();
    }

    /** The pool restores its own short timeout when the connection comes back. */
    private void allowLongQueries() {
        jdbc.execute((ConnectionCallback<Boolean>) connection -> {
            connection.setNetworkTimeout(Runnable::run, (int) MAX_QUERY_TIME.toMillis());
            return true;
        });
    }
}
