package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** P8: an edit shows at once on its instance and soon on the other, and an order never has a stale price. */
record FreshnessRules(Evidence evidence, Verdict verdict) {

    private static final Duration ON_THE_OTHER = Duration.ofSeconds(1);
    private static final Duration AFTER_A_FAULT = Duration.ofSeconds(60);

    void check() {
        List<Call<Request.Reprice>> edits =
                evidence.history().of(Request.Reprice.class).toList();
        evidence.history().acknowledged(Request.View.class).forEach(view -> checkView(view, edits));

        Map<String, Instant> firstSent = evidence.history()
                .of(Request.Purchase.class)
                .collect(toMap(call -> call.request().key(), Call::sentAt, (first, _) -> first));
        for (Books.Order order : evidence.books().orders()) {
            Instant askedAt = firstSent.getOrDefault(order.key(), order.createdAt());
            for (Books.Line line : order.lines()) {
                verdict.expect(wasCurrent(line, askedAt, edits), "P8", "priced with an outdated price", order);
            }
        }
    }

    private void checkView(Call<Request.View> view, List<Call<Request.Reprice>> edits) {
        edits.stream()
                .filter(edit -> edit.succeeded()
                        && edit.request().productId().equals(view.request().productId())
                        && edit.version() > view.version()
                        && view.sentAt().isAfter(mustShowBy(edit, view.instance())))
                .findFirst()
                .ifPresent(edit -> verdict.expect(false, "P8", "a view missed " + edit, view));
    }

    private Instant mustShowBy(Call<?> edit, int instance) {
        return edit.instance() == instance
                ? edit.answeredAt()
                : evidence.timeline().deadline(edit.sentAt(), edit.answeredAt().plus(ON_THE_OTHER), AFTER_A_FAULT);
    }

    /** An edit without a clear answer may take effect at any later time, so nothing surely replaces it. */
    private static boolean wasCurrent(Books.Line line, Instant askedAt, List<Call<Request.Reprice>> edits) {
        List<Call<Request.Reprice>> ofSku = edits.stream()
                .filter(edit -> edit.request().sku().equals(line.sku()))
                .toList();
        return ofSku.stream()
                .filter(edit -> edit.request().price() == line.unitPrice())
                .anyMatch(edit -> !edit.wasServed()
                        || ofSku.stream()
                                .noneMatch(later -> later.succeeded()
                                        && later.sentAt().isAfter(edit.answeredAt())
                                        && later.answeredAt().isBefore(askedAt)));
    }
}
