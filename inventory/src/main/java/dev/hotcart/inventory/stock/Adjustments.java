package dev.hotcart.inventory.stock;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.inventory.StockGate;
import dev.hotcart.inventory.StockSnapshot;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Tuple;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
public class Adjustments {

    private final EntityManager entities;
    private final Transactions transactions;
    private final StockTable stock;
    private final StockGate gate;
    private final Catalog catalog;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Adjustments(
            EntityManager entities,
            Transactions transactions,
            StockTable stock,
            StockGate gate,
            Catalog catalog,
            Outbox outbox,
            Ids ids,
            Clock clock) {
        this.entities = entities;
        this.transactions = transactions;
        this.stock = stock;
        this.gate = gate;
        this.catalog = catalog;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    public Created<Adjustment.Details> apply(IdempotencyKey key, AdjustmentRequest request) {
        if (request.delta() == 0) {
            throw Problem.invalid("delta", "must not be 0");
        }
        return transactions.call(() -> {
            // The row first and the key second, so a double click waits for its twin and then finds it.
            StockSnapshot before = stock.createAndLock(request.sku());
            Optional<Adjustment> earlier = withKey(key);
            if (earlier.isPresent()) {
                return new Created<>(
                        earlier.filter(found -> found.wasMadeBy(request))
                                .orElseThrow(IdempotencyKey::reused)
                                .details(),
                        true);
            }
            return new Created<>(record(key, request, before).details(), false);
        });
    }

    public void setAvailable(Map<String, Long> units, long byId, String reason) {
        stock.lock(units.keySet());
        Map<String, StockSnapshot> before = stock.read(units.keySet());
        SortedMap<String, Long> deltas = new TreeMap<>();
        units.forEach((sku, wanted) ->
                deltas.put(sku, wanted - requireNonNull(before.get(sku)).available()));
        deltas.values().removeIf(delta -> delta == 0);
        stock.receiveAll(deltas);
        List<Change> changes = new ArrayList<>();
        deltas.forEach((sku, delta) -> {
            long id = ids.next();
            Adjustment adjustment = new Adjustment(
                    id,
                    new IdempotencyKey(byId, "set-" + id),
                    new AdjustmentRequest(sku, delta, reason),
                    clock.instant());
            entities.persist(adjustment);
            changes.add(adjustment.toChange(requireNonNull(before.get(sku)).version() + 1));
        });
        outbox.publish(changes);
        // Nobody has been told that a SKU with no row is sold out.
        gate.offerAfterCommit(stock.read(deltas.keySet().stream()
                        .filter(sku -> requireNonNull(before.get(sku)).version() > 0)
                        .toList())
                .values());
    }

    Page<Adjustment.Details> list(@Nullable String sku, Paging paging) {
        List<Adjustment.Details> rows = entities
                .createQuery(
                        "from Adjustment where (:sku is null or sku = :sku) and id < :beforeId order by id desc",
                        Adjustment.class)
                .setParameter("sku", sku)
                .setParameter("beforeId", paging.beforeId())
                .setMaxResults(paging.rowsToRead())
                .getResultList()
                .stream()
                .map(Adjustment::details)
                .toList();
        return paging.toPage(rows, Adjustment.Details::id);
    }

    public Map<String, Long> sums() {
        return entities
                .createQuery("select sku, sum(delta) from Adjustment group by sku", Tuple.class)
                .getResultList()
                .stream()
                .collect(toMap(sum -> sum.get(0, String.class), sum -> sum.get(1, Long.class)));
    }

    private Adjustment record(IdempotencyKey key, AdjustmentRequest request, StockSnapshot before) {
        if (catalog.namesOf(List.of(request.sku())).isEmpty()) {
            throw Catalog.unknownSkus(List.of(request.sku()));
        }
        if (before.available() + request.delta() < 0) {
            throw Problem.conflict(
                            "insufficient-stock",
                            "Only " + before.available() + " units are available; the rest are reserved or sold.")
                    .with("available", before.available());
        }
        StockSnapshot after = stock.receive(before, request.delta());
        Adjustment adjustment = new Adjustment(ids.next(), key, request, clock.instant());
        entities.persist(adjustment);
        outbox.publish(adjustment.toChange(after.version()));
        gate.offerAfterCommit(List.of(after));
        return adjustment;
    }

    private Optional<Adjustment> withKey(IdempotencyKey key) {
        return entities
                .createQuery("from Adjustment where adminId = :admin and idempotencyKey = :key", Adjustment.class)
                .setParameter("admin", key.callerId())
                .setParameter("key", key.value())
                .getResultList()
                .stream()
                .findFirst();
    }
}
