package dev.hotcart.loadtest;

import dev.hotcart.loadtest.api.Admin;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Compares the units that the shop sells during a run with those that the run set out to buy. */
public final class UnitsSold {

    private static final int THREADS = 4;

    private final Admin admin;
    private final List<Map.Entry<String, Long>> expected;
    private final List<Long> before;

    private UnitsSold(Admin admin, Map<String, Long> expectedBySku) {
        this.admin = admin;
        this.expected = List.copyOf(expectedBySku.entrySet());
        this.before = soldSoFar();
    }

    public static UnitsSold fromNow(Admin admin, Map<String, Long> expectedBySku) {
        return new UnitsSold(admin, expectedBySku);
    }

    public void check(Checks checks) {
        List<Long> after = soldSoFar();
        long[] sold = IntStream.range(0, expected.size())
                .mapToLong(i -> after.get(i) - before.get(i))
                .toArray();
        List<String> wrong = IntStream.range(0, expected.size())
                .filter(i -> sold[i] != expected.get(i).getValue())
                .mapToObj(i -> "%s sold %,d instead of %,d"
                        .formatted(
                                expected.get(i).getKey(),
                                sold[i],
                                expected.get(i).getValue()))
                .toList();
        checks.expectCount(
                "Units sold",
                Arrays.stream(sold).sum(),
                expected.stream().mapToLong(Map.Entry::getValue).sum());
        checks.expectNone("Of %,d SKUs, those that sold a wrong number".formatted(expected.size()), wrong);
    }

    private List<Long> soldSoFar() {
        return Concurrently.map(
                THREADS, expected, sku -> admin.stock(sku.getKey()).sold());
    }
}
