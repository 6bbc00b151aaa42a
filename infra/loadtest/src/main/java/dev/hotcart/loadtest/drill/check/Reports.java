package dev.hotcart.loadtest.drill.check;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.drill.traffic.Shelf;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * What the API says about one drill once it is over.
 *
 * @param unitsSold as the best sellers count them
 */
public record Reports(
        Map<String, String> orderStatuses,
        Map<String, Admin.Stock> stock,
        Set<String> refundsDue,
        Map<String, Long> unitsSold,
        List<String> auditViolations) {

    public static Reports read(Admin admin, Shelf shelf) {
        String prefix = shelf.prefix();
        return new Reports(
                newest(admin, "/admin/orders?", "/lines/0/sku", prefix).stream()
                        .collect(toMap(
                                order -> order.path("id").asString(),
                                order -> order.path("status").asString())),
                shelf.items().stream().collect(toMap(Shelf.Item::sku, item -> admin.stock(item.sku()))),
                newest(admin, "/admin/refunds?status=DUE&", "/paymentId", prefix).stream()
                        .map(refund -> refund.path("paymentId").asString())
                        .collect(toSet()),
                shelf.items().stream().collect(toMap(Shelf.Item::sku, item -> unitsSold(admin, item))),
                admin.audit().violations());
    }

    private static long unitsSold(Admin admin, Shelf.Item item) {
        Answer rank = admin.client().get("/leaderboards/best-sellers/rank?period=all&sku=" + item.sku());
        return rank.status() == 404 ? 0 : rank.orThrow().path("units").asLong();
    }

    /** Lists have the newest first, so this stops at the first page that has nothing of this drill. */
    private static List<JsonNode> newest(Admin admin, String list, String field, String prefix) {
        return admin.client()
                .pages(list + "limit=100")
                .map(page -> page.stream()
                        .filter(item -> item.at(field).asString("").startsWith(prefix))
                        .toList())
                .takeWhile(ours -> !ours.isEmpty())
                .flatMap(List::stream)
                .toList();
    }
}
