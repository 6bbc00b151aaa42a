package dev.hotcart.order.placement;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.order.Orders;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** The orders that already hold some keys and cart revisions, including those accepted earlier in the same batch. */
final class EarlierOrders {

    private record Use(long orderId, Supplier<String> fingerprint) {}

    private final Map<IdempotencyKey, Use> byKey = new HashMap<>();
    private final Map<UUID, Long> byCartRevision = new HashMap<>();

    void add(long orderId, IdempotencyKey key, Supplier<String> fingerprint) {
        byKey.put(key, new Use(orderId, fingerprint));
    }

    void addCart(long orderId, UUID revision) {
        byCartRevision.put(revision, orderId);
    }

    Map<UUID, Long> idsByCartRevision() {
        return byCartRevision;
    }

    Optional<Outcome> outcomeFor(OrderRequest request) {
        return underKey(request)
                .or(() -> Optional.ofNullable(request.cartRevision())
                        .map(byCartRevision::get)
                        .map(orderId -> new Outcome.Refused(Orders.alreadyOrdered(orderId))));
    }

    Optional<Outcome> underKey(OrderRequest request) {
        return Optional.ofNullable(byKey.get(request.key()))
                .map(use -> use.fingerprint().get().equals(request.fingerprint())
                        ? new Outcome.Repeated(use.orderId())
                        : new Outcome.Refused(IdempotencyKey.reused()));
    }
}
