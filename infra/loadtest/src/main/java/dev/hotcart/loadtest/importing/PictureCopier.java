package dev.hotcart.loadtest.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Moves the pictures of imported products from the hosts that a file names into the shop, which itself fetches nothing. */
public final class PictureCopier {
    private static final Pattern HOST = Pattern.compile("https?://([\\w.:-]+)/");
    /** The shop has cleaned the HTML, so every picture in it has this form. */
    private static final Pattern IN_HTML = Pattern.compile("(<img [^>]*?src=\")([^\"]+)");

    private static final int MAX_BYTES = 20 << 20;
    private static final int AT_ONCE = 2;
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final HttpClient http = HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NORMAL)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final Map<String, String> copies = new ConcurrentHashMap<>();
    private final AtomicInteger failures = new AtomicInteger();
    private final ShopClient shop;
    private final Set<String> hosts;

    public PictureCopier(Admin admin, Path file) {
        this.shop = admin.client().withTimeout(TIMEOUT);
        // Hosts are ASCII, which reads the same in any encoding once UTF-16's zeros are gone.
        try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
            this.hosts = lines.flatMap(
                            line -> HOST.matcher(line.replace("\0", "")).results())
                    .map(found -> found.group(1))
                    .collect(toSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns how many failed. Those keep their addresses, so running it again tries only them. */
    public int copyAll() {
        shop.pages("/admin/products?limit=100")
                .forEach(products -> Concurrently.forEach(AT_ONCE, products, this::copyFor));
        System.out.printf(
                "%,d pictures copied, %,d failures%n",
                copies.entrySet().stream()
                        .filter(copy -> !copy.getKey().equals(copy.getValue()))
                        .count(),
                failures.get());
        return failures.get();
    }

    private void copyFor(JsonNode stored) {
        if (stored.path("archived").asBoolean()) {
            return;
        }
        ObjectNode product = (ObjectNode) stored.deepCopy();
        var images = product.putArray("images");
        stored.path("images").forEach(url -> images.add(copyOf(url.asString())));
        stored.path("descriptionHtml")
                .stringValueOpt()
                .ifPresent(html -> product.put(
                        "descriptionHtml",
                        IN_HTML.matcher(html)
                                .replaceAll(tag -> Matcher.quoteReplacement(tag.group(1)
                                        + copyOf(tag.group(2).replace("&amp;", "&"))
                                                .replace("&", "&amp;")))));
        if (!product.equals(stored)) {
            Answer saved = shop.withHeader("If-Match", "\"" + stored.path("version") + "\"")
                    .put("/admin/products/" + stored.path("id").asString(), product);
            if (!saved.succeeded()) {
                report(stored.path("name").asString(), saved.toString());
            }
        }
    }

    private String copyOf(String url) {
        Matcher host = HOST.matcher(url);
        return host.lookingAt() && hosts.contains(host.group(1)) ? copies.computeIfAbsent(url, this::upload) : url;
    }

    private String upload(String url) {
        try {
            HttpResponse<byte[]> picture = http.sendAsync(
                            HttpRequest.newBuilder(URI.create(url.replace(" ", "%20")))
                                    .header("Accept", "image/jpeg,image/png")
                                    .build(),
                            HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofByteArray(), MAX_BYTES))
                    .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                    .join();
            if (picture.statusCode() != 200) {
                throw new LoadTestException("Its host answered " + picture.statusCode() + ".");
            }
            return shop.postBytes("/admin/images", picture.body())
                    .orThrow()
                    .path("url")
                    .asString();
        } catch (CompletionException | IllegalArgumentException | LoadTestException e) {
            report(url, String.valueOf(e.getMessage()));
            return url;
        }
    }

    private void report(String what, String why) {
        failures.incrementAndGet();
        System.out.println(("ERROR   " + what + ": " + why).replaceAll("\\p{Cc}", " "));
    }
}
