package dev.hotcart.inventory;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.capacity.RowsLocked;
import dev.hotcart.inventory.stock.AdjustmentRequest;
import dev.hotcart.inventory.stock.Adjustments;
import dev.hotcart.inventory.stock.StockTable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.springframework.stereotype.Service;

/**
 * Stock as other modules see it. The methods that move units join the caller's transaction, and throw {@link RowsLocked}
 * with the SKUs whose rows another transaction keeps locked.
 */
@Service
public class Inventory {

    private final StockTable table;
    private final StockGate gate;
    private final Adjustments adjustments;

    Inventory(StockTable table, StockGate gate, Adjustments adjustments) {
        this.table = table;
        this.gate = gate;
        this.adjustments = adjustments;
    }

    /** From MySQL, with an entry for every SKU asked. */
    public Map<String, Long> available(Collection<String> skus) {
        return table.read(skus).values().stream().collect(toMap(StockSnapshot::sku, StockSnapshot::available));
    }

    /** Those that have ever had a unit. */
    public Set<String> everStocked(Collection<String> skus) {
        return table.read(skus).values().stream()
                .filter(stock -> stock.version() > 0)
                .map(StockSnapshot::sku)
                .collect(toSet());
    }

    /** Reads optimistically, or with {@code lock} so that a transaction that keeps losing gets its turn. */
    public Allocation beginAllocation(Collection<String> skus, boolean lock) {
        if (lock) {
            table.lock(skus);
        }
        return new Allocation(table.read(skus));
    }

    /** @throws OptimisticLockingFailureException if a row has changed since it was read */
    public void reserve(Allocation allocation) {
        table.writeIfUnchanged(allocation.changedRows());
    }

    /** Counts reserved units as sold, or with a negative number, as reserved again. It leaves the hot row alone. */
    public void sell(SortedMap<String, Long> units) {
        table.addSold(units);
    }

    /** Makes reserved units available again. */
    public void release(SortedMap<String, Long> units) {
        if (!units.isEmpty()) {
            table.addAvailable(units);
            gate.offerAfterCommit(table.read(units.keySet()).values());
        }
    }

    public void adjust(IdempotencyKey key, String sku, long delta, String reason) {
        adjustments.apply(key, new AdjustmentRequest(sku, delta, reason));
    }

    /** Adjusts each SKU by whatever makes that many units available. Those in orders stay there. */
    public void setAvailable(Map<String, Long> units, long byId, String reason) {
        if (!units.isEmpty()) {
            adjustments.setAvailable(units, byId, reason);
        }
    }

    /** Every SKU that was ever stocked. */
    public List<StockLevel> levels() {
        return table.levels();
    }

    /** What the adjustments of each SKU add up to. */
    public Map<String, Long> adjustedUnits() {
        return adjustments.sums();
    }
}
