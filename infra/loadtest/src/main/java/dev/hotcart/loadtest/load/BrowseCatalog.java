package dev.hotcart.loadtest.load;

import static java.util.Objects.requireNonNull;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.importing.MadeUpCatalog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The products that {@link Browse} reads, the most popular first. They stay in the shop for the next run. */
final class BrowseCatalog {

    private static final String SKU_PREFIX = "BROWSE-";

    private final List<String> ids;
    private final Set<String> known;

    BrowseCatalog(List<String> ids) {
        this.ids = List.copyOf(ids);
        this.known = Set.copyOf(ids);
    }

    static BrowseCatalog findOrCreate(Admin admin, int size) {
        System.out.printf("Preparing %,d products; the first run on a shop imports them%n", size);
        Map<String, String> ids = idsBySku(admin);
        int[] missing = IntStream.range(0, size)
                .filter(rank -> !ids.containsKey(sku(rank)))
                .toArray();
        if (missing.length > 0) {
            MadeUpCatalog.importInto(admin, SKU_PREFIX, IntStream.of(missing));
            ids.putAll(idsBySku(admin));
        }
        return new BrowseCatalog(IntStream.range(0, size)
                .mapToObj(rank -> requireNonNull(ids.get(sku(rank))))
                .toList());
    }

    static String sku(int rank) {
        return SKU_PREFIX + rank;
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
