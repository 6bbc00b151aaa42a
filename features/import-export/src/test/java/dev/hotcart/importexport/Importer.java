package dev.hotcart.importexport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Imports text in which {@code §} stands for a prefix of its own, so that tests can share a shop. */
record Importer(TestShop shop, String prefix) {
    Importer(TestShop shop) {
        this(shop, "t" + UUID.randomUUID().toString().substring(0, 8) + "-");
    }

    Answer run(String csv) {
        return run(csv, "");
    }

    Answer run(String csv, String query) {
        return awaitEnd(start(HttpRequest.BodyPublishers.ofString(csv.replace("§", prefix)), query)
                .expect(202));
    }

    Answer start(HttpRequest.BodyPublisher body, String query) {
        Client admin = shop.admin().with("Content-Type", "text/csv");
        return admin.send(
                admin.request("/api/v1/admin/imports?" + query).POST(body).build());
    }

    Answer awaitEnd(Answer started) {
        return await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> shop.admin().on(1).get("/admin/imports/" + started.id()),
                        job -> !job.text("/status").equals("RUNNING"));
    }

    /** Missing if there is none. */
    JsonNode product(String handle) {
        return shop.admin()
                .get("/admin/products?handle=" + prefix + handle)
                .expect(200)
                .at("/items/0");
    }

    /** Each as in {@code SKU 1200 x5 {"Size":"M"}}. */
    List<String> variants(String handle) {
        return product(handle)
                .path("variants")
                .valueStream()
                .map(variant -> "%s %s x%d %s"
                        .formatted(
                                variant.get("sku").asString().replace(prefix, ""),
                                variant.get("price"),
                                available(variant.get("sku").asString()),
                                variant.get("options")))
                .toList();
    }

    long available(String sku) {
        return shop.admin()
                .get("/admin/stock?sku=" + URLEncoder.encode(sku, UTF_8))
                .expect(200)
                .number("/available");
    }

    /** Each as in {@code ERROR 3 Variant Price}. */
    static List<String> problemsOf(Answer job) {
        return job.at("/problems")
                .valueStream()
                .map(problem -> (problem.get("severity").asString() + " " + problem.get("row") + " "
                                + problem.get("column").asString())
                        .strip())
                .toList();
    }
}
