package dev.hotcart.inventory;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Hands out, in memory, the stock that one transaction has read. {@link Inventory#reserve} then makes it real. */
public final class Allocation {

    private final Map<String, StockSnapshot> read;

    /** Sorted, so that all transactions lock rows in one order. */
    private final SortedMap<String, Long> taken = new TreeMap<>();

    public Allocation(Map<String, StockSnapshot> read) {
        this.read = read;
    }

    /** The SKUs of which too little is left. */
    public List<String> shortOf(Map<String, Integer> quantities) {
        return quantities.entrySet().stream()
                .filter(line -> after(line.getKey()).available() < line.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    public void take(String sku, long quantity) {
        taken.merge(sku, quantity, Long::sum);
    }

    /** The row as it will be once this allocation has committed. */
    public StockSnapshot after(String sku) {
        StockSnapshot before = requireNonNull(read.get(sku));
        Long units = taken.get(sku);
        return units == null ? before : new StockSnapshot(sku, before.available() - units, before.version() + 1);
    }

    List<StockSnapshot> changedRows() {
        return taken.keySet().stream().map(this::after).toList();
    }
}
