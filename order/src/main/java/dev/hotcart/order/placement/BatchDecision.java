package dev.hotcart.order.placement;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.Sale;
import dev.hotcart.inventory.Allocation;
import dev.hotcart.order.lifecycle.Line;
import dev.hotcart.order.lifecycle.SaleAllowances;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiFunction;

/** The rules of checkout. It decides a batch in memory, one request after another, each seeing what the last took. */
final class BatchDecision {

    private final Allocation stock;
    private final Map<String, Offer> offers;
    private final Map<SaleAllowances.Key, Long> allowancesUsed;
    private final EarlierOrders earlier;
    private final BiFunction<OrderRequest, List<Line>, NewOrder> newOrder;
    private final Map<SaleAllowances.Key, Long> allowancesTaken = new HashMap<>();
    private final List<NewOrder> accepted = new ArrayList<>();

    BatchDecision(
            Allocation stock,
            Map<String, Offer> offers,
            Map<SaleAllowances.Key, Long> allowancesUsed,
            EarlierOrders earlier,
            BiFunction<OrderRequest, List<Line>, NewOrder> newOrder) {
        this.stock = stock;
        this.offers = offers;
        this.allowancesUsed = allowancesUsed;
        this.earlier = earlier;
        this.newOrder = newOrder;
    }

    static Set<SaleAllowances.Key> allowancesAtStake(List<OrderRequest> requests, Map<String, Offer> offers) {
        return requests.stream()
                .flatMap(request -> linesOf(request, offers).stream()
                        .flatMap(line -> line.allowance(request.customerId()).stream()))
                .collect(toSet());
    }

    Outcome decide(OrderRequest request) {
        List<Line> lines = linesOf(request, offers);
        return earlier.outcomeFor(request)
                .or(() -> unknownSkus(request))
                .or(() -> soldOut(request))
                .or(() -> lines.stream()
                        .flatMap(line -> againstSale(request, line).stream())
                        .findFirst())
                .or(() -> wrongTotal(request, lines))
                .orElseGet(() -> accept(request, lines));
    }

    List<NewOrder> accepted() {
        return accepted;
    }

    Map<SaleAllowances.Key, Long> allowancesTaken() {
        return allowancesTaken;
    }

    private static List<Line> linesOf(OrderRequest request, Map<String, Offer> offers) {
        List<Line> lines = new ArrayList<>();
        request.quantities().forEach((sku, quantity) -> {
            Offer offer = offers.get(sku);
            if (offer != null) {
                lines.add(Line.of(offer, quantity));
            }
        });
        return lines;
    }

    private Optional<Outcome> unknownSkus(OrderRequest request) {
        List<String> skus = request.quantities().keySet().stream()
                .filter(sku -> !offers.containsKey(sku))
                .toList();
        return skus.isEmpty() ? Optional.empty() : Optional.of(new Outcome.UnknownSkus(skus));
    }

    private Optional<Outcome> soldOut(OrderRequest request) {
        List<String> skus = stock.shortOf(request.quantities());
        return skus.isEmpty() ? Optional.empty() : Optional.of(new Outcome.SoldOut(skus));
    }

    private Optional<Outcome> againstSale(OrderRequest request, Line line) {
        Offer offer = requireNonNull(offers.get(line.sku()));
        if (offer.heldUntil() != null) {
            return Optional.of(new Outcome.SaleNotOpen(line.sku(), offer.heldUntil()));
        }
        long bought = line.allowance(request.customerId())
                .map(key -> allowancesUsed.getOrDefault(key, 0L) + allowancesTaken.getOrDefault(key, 0L))
                .orElse(0L);
        return Optional.ofNullable(offer.sale())
                .map(Sale::limitPerCustomer)
                .filter(limit -> bought + line.quantity() > limit)
                .map(limit -> new Outcome.LimitReached(line.sku(), limit));
    }

    private static Optional<Outcome> wrongTotal(OrderRequest request, List<Line> lines) {
        OptionalLong total = Line.total(lines);
        if (total.isEmpty()) {
            return Optional.of(new Outcome.TotalTooLarge());
        }
        return Optional.ofNullable(request.terms().expectedTotal())
                .filter(expected -> expected != total.getAsLong())
                .map(_ -> new Outcome.PriceChanged(total.getAsLong()));
    }

    private Outcome accept(OrderRequest request, List<Line> lines) {
        for (Line line : lines) {
            stock.take(line.sku(), line.quantity());
            line.allowance(request.customerId())
                    .ifPresent(key -> allowancesTaken.merge(key, (long) line.quantity(), Long::sum));
        }
        NewOrder order = newOrder.apply(request, lines);
        accepted.add(order);
        earlier.add(order.details().id(), request.key(), request.fingerprint(), request.cartRevision());
        return new Outcome.Placed(order.details());
    }
}
