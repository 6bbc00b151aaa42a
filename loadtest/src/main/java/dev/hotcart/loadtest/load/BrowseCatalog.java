package dev.hotcart.loadtest.load;

import dev.hotcart.loadtest.Concurrently;
import dev.hotcart.loadtest.api.Admin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** The products that {@link Browse} reads, the most popular first. They stay in the shop for the next run. */
final class BrowseCatalog {

    private static final int THREADS = 8;
    private static final int PROGRESS_EVERY = 10_000;

    private final List<String> ids;
    private final Set<String> known;

    BrowseCatalog(List<String> ids) {
        this.ids = List.copyOf(ids);
        this.known = Set.copyOf(ids);
    }

    static BrowseCatalog findOrCreate(Admin admin, int size) {
        System.out.printf("Preparing %,d products; the first run on a shop creates them%n", size);
        Map<String, String> existing = idsBySku(admin);
        List<String> ids = new ArrayList<>();
        IntStream.range(0, size)
                .boxed()
                .gather(Gatherers.windowFixed(PROGRESS_EVERY))
                .forEach(ranks -> {
                    ids.addAll(Concurrently.map(THREADS, ranks, rank -> {
                        String id = existing.get(sku(rank));
                        return id != null ? id : admin.createProduct("Postcard " + rank, sku(rank), 250);
                    }));
                    System.out.printf("  %,d%n", ids.size());
                });
        return new BrowseCatalog(ids);
    }

    static String sku(int rank) {
        return "BROWSE-" + rank;
    }

    int size() {
        return ids.size();
    }

    /** Zipf's law: ranks 1 to 9 draw as many reads as 10 to 99, or 100 to 999. */
    String popularId(RandomGenerator random) {
        return ids.get((int) Math.pow(ids.size() + 1, random.nextDouble()) - 1);
    }

    /** Close to a real id, so that the shop cannot refuse it for its form. */
    String unknownId(RandomGenerator random) {
        String id;
        do {
            id = Long.toString(Long.parseLong(ids.get(random.nextInt(ids.size()))) - random.nextLong(1L << 32));
        } while (known.contains(id));
        return id;
    }

    private static Map<String, String> idsBySku(Admin admin) {
        Map<String, String> ids = new HashMap<>();
        admin.client()
                .pages("/products?limit=100")
                .flatMap(List::stream)
                .forEach(product -> ids.put(
                        product.at("/variants/0/sku").asString(),
                        product.path("id").asString()));
        return ids;
    }
}
