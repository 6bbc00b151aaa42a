package dev.hotcart.loadtest.api;

import dev.hotcart.infra.process.Wait;
import dev.hotcart.loadtest.LoadTestException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A draw, or with another {@code mode} any drop, for a new product, one pair for each person. It is scheduled for tomorrow, so that entering can take its time.
 *
 * @param skus one for each size
 */
public record ShoeDraw(Admin admin, String id, String productId, List<String> skus) {
    /** An entry as the shop lists it. */
    public record Entry(String id, String sku, String state) {}

    public static ShoeDraw schedule(Admin admin, List<String> skus, Map<String, Object> moreTerms) {
        var variants =
                skus.stream().map(sku -> Map.of("sku", sku, "price", 18_000)).toList();
        JsonNode product = admin.client()
                .post("/admin/products", Map.of("name", "Limited shoe", "variants", variants))
                .orThrow();

        Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
        Map<String, Object> terms =
                new HashMap<>(Map.of("name", "Limited shoe", "skus", skus, "mode", "draw", "limitPerCustomer", 1));
        terms.putAll(Map.of("startsAt", tomorrow, "endsAt", tomorrow.plusSeconds(1)));
        terms.putAll(moreTerms);
        return new ShoeDraw(
                admin,
                admin.client().post("/admin/drops", terms).orThrow().path("id").asString(),
                product.path("id").asString(),
                skus);
    }

    public String path() {
        return "/drops/" + id;
    }

    public JsonNode details() {
        return admin.client().get(path()).orThrow();
    }

    public void stock(int pairsOfEachSize) {
        skus.forEach(sku -> admin.addStock(sku, pairsOfEachSize));
    }

    public void startAt(Instant time) {
        admin.client()
                .put("/admin" + path(), ((ObjectNode) details()).put("startsAt", time.toString()))
                .orThrow();
    }

    public void end() {
        admin.client().delete("/admin" + path()).orThrow();
    }

    /** Waits for the start, and checks the seed against the hash that was published before. */
    public Ranking ranking(String promisedHash) {
        if (!Wait.until(() -> details().has("seed"), Duration.ofMinutes(1))) {
            throw new LoadTestException("The draw did not start: do the shop's clock and this machine's agree?");
        }
        return Ranking.of(details().path("seed").asString(), promisedHash);
    }

    /** In the shop's rank order. */
    public List<Entry> entries() {
        return admin.client()
                .pages(path() + "/draw?limit=100")
                .flatMap(List::stream)
                .map(entry -> new Entry(
                        entry.path("entryId").asString(),
                        entry.path("sku").asString(),
                        entry.path("state").asString()))
                .toList();
    }
}
