package dev.hotcart.drop.schedule;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.Linkable;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.common.Shop;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

@Component
class DropLinks implements Linkable {
    private final DropReader reader;
    private final DropTable table;
    private final Catalog catalog;
    private final Shop shop;
    private final Clock clock;

    /** A crowd opens the same page at once. */
    private final Cache<String, Preview> lately = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumSize(100)
            .build();

    DropLinks(DropReader reader, DropTable table, Catalog catalog, Shop shop, Clock clock) {
        this.reader = reader;
        this.table = table;
        this.catalog = catalog;
        this.shop = shop;
        this.clock = clock;
    }

    @Override
    public String section() {
        return "drops";
    }

    @Override
    public Optional<Preview> previewOf(String id) {
        return Optional.ofNullable(lately.getIfPresent(id))
                .or(() -> Optional.of(id)
                        .filter(digits -> digits.matches("\\d{1,19}"))
                        .map(_ -> {
                            Preview preview = previewOf(reader.get(new BigInteger(id).longValue()));
                            lately.put(id, preview);
                            return preview;
                        }));
    }

    @Override
    public List<String> paths(int skipped, int most) {
        return table.idsNotEndedBy(clock.instant(), skipped, most).stream()
                .map(id -> "/drops/" + id)
                .toList();
    }

    private Preview previewOf(DropDetails drop) {
        Optional<ProductDetails> product = catalog.offers(drop.skus().subList(0, 1), clock.instant()).values().stream()
                .findFirst()
                .flatMap(offer -> catalog.product(offer.productId()));
        String start = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm z", Locale.ENGLISH)
                .format(drop.startsAt().atZone(shop.zone()));
        return new Preview(
                "/drops/" + drop.id(),
                drop.name(),
                start + product.map(found -> " · " + found.description()).orElse(""),
                product.flatMap(found -> found.images().stream().findFirst()).orElse(null),
                Map.of(
                        "@type",
                        "SaleEvent",
                        "name",
                        drop.name(),
                        "startDate",
                        drop.startsAt(),
                        "endDate",
                        drop.endsAt()));
    }
}
