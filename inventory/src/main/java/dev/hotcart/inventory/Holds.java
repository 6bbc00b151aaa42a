package dev.hotcart.inventory;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One batch's passage through the {@link StockGate}.
 *
 * @param verdicts in the order of the batch
 * @param skus those on which the batch holds units
 * @param bypassed whether the gate is not to hear of this batch at all
 */
public record Holds(long id, List<Verdict> verdicts, Set<String> skus, boolean bypassed) {

    /** The answers of hold.lua, by number. */
    private enum Answer {
        UNKNOWN,
        HELD,
        BUSY,
        SOLD_OUT
    }

    static Holds ungated(long id, int orders, boolean bypassed) {
        return new Holds(id, Collections.nCopies(orders, new Verdict.Pass()), Set.of(), bypassed);
    }

    /** The script answers by SKU, in the order of the batch. This turns that around into a verdict for each order. */
    static Holds from(
            long id, List<? extends Map<String, Integer>> orders, List<String> skus, List<List<Long>> answers) {
        Map<String, Iterator<Long>> unread = new HashMap<>();
        for (int i = 0; i < skus.size(); i++) {
            unread.put(skus.get(i), answers.get(i).iterator());
        }
        Set<String> held = new HashSet<>();
        List<Verdict> verdicts = new ArrayList<>();
        for (Map<String, Integer> order : orders) {
            Map<Answer, List<String>> lines = order.keySet().stream()
                    .collect(groupingBy(sku -> Answer.values()[
                            requireNonNull(unread.get(sku)).next().intValue()]));
            held.addAll(lines.getOrDefault(Answer.HELD, List.of()));
            verdicts.add(verdictOn(lines));
        }
        return new Holds(id, verdicts, held, false);
    }

    private static Verdict verdictOn(Map<Answer, List<String>> lines) {
        // Only MySQL can name all that is wrong with such an order, and its read brings the missing snapshot.
        if (lines.containsKey(Answer.UNKNOWN)) {
            return new Verdict.Pass();
        }
        if (lines.containsKey(Answer.SOLD_OUT)) {
            return new Verdict.SoldOut(lines.get(Answer.SOLD_OUT));
        }
        return lines.containsKey(Answer.BUSY) ? new Verdict.Busy() : new Verdict.Pass();
    }
}
