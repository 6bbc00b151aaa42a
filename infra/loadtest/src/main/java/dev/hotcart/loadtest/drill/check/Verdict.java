package dev.hotcart.loadtest.drill.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The four losses, and every broken promise. */
public final class Verdict {

    /** The first two count orders, the others units. */
    public enum Loss {
        LOST,
        DUPLICATED,
        OVERSOLD,
        STRANDED
    }

    private final Map<Loss, Long> losses = new HashMap<>();
    private final List<String> violations = new ArrayList<>();

    private Verdict() {}

    public static Verdict on(Evidence evidence) {
        var verdict = new Verdict();
        new OrderRules(evidence, verdict).check();
        new StockRules(evidence, verdict).check();
        new SoldOutRules(evidence, verdict).check();
        new ClosingRules(evidence, verdict).check();
        new PaymentRules(evidence, verdict).check();
        new EventRules(evidence, verdict).check();
        new FreshnessRules(evidence, verdict).check();
        new AnswerRules(evidence, verdict).check();
        new MoneyRules(evidence, verdict).check();
        new CouponRules(evidence, verdict).check();
        return verdict;
    }

    public long count(Loss loss) {
        return losses.getOrDefault(loss, 0L);
    }

    /** Each begins with its promise, as in "P4: ". */
    public List<String> violations() {
        return List.copyOf(violations);
    }

    void expect(boolean holds, String promise, String otherwise, Object subject) {
        if (!holds) {
            violations.add(promise + ": " + otherwise + ": " + subject);
        }
    }

    void expectNone(Loss loss, long count, String promise, Object subject) {
        if (count > 0) {
            losses.merge(loss, count, Long::sum);
            expect(false, promise, count + " " + loss.name().toLowerCase(Locale.ROOT), subject);
        }
    }
}
