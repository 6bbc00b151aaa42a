package dev.hotcart.catalog.browse;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.catalog.Linkable;
import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.read.Handles;
import dev.hotcart.common.Money;
import dev.hotcart.common.Shop;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriUtils;

/** A product's page goes by its handle, or by its id if it was given none that suits a path. */
@Component
class ProductLinks implements Linkable {
    private static final Pattern ID = Pattern.compile("\\d{1,19}");
    private static final Pattern SUITS_A_PATH = Pattern.compile("(?!(hotcart-)?\\d+$)[\\p{L}\\p{N}_-]+");
    private static final int MAX_HANDLES_KEPT = 10_000;

    /** An entry is checked against its product at each use. */
    private final Cache<String, Long> ids =
            Caffeine.newBuilder().maximumSize(MAX_HANDLES_KEPT).build();

    private final ProductCache products;
    private final Handles handles;
    private final Limit reads;
    private final Shop shop;

    ProductLinks(ProductCache products, Handles handles, Limits limits, Shop shop) {
        this.products = products;
        this.handles = handles;
        this.reads = limits.named("page-reads");
        this.shop = shop;
    }

    Optional<ProductDetails> withHandle(String handle) {
        return Optional.ofNullable(ids.getIfPresent(handle))
                .flatMap(products::find)
                .filter(product -> product.handle().equals(handle))
                .or(() -> {
                    Optional<Long> id = reads.call(() ->
                            Optional.ofNullable(handles.idsOf(List.of(handle)).get(handle)));
                    id.ifPresent(found -> ids.put(handle, found));
                    return id.flatMap(products::find);
                });
    }

    @Override
    public String section() {
        return "products";
    }

    @Override
    public Optional<Preview> previewOf(String idOrHandle) {
        return Optional.of(idOrHandle)
                .filter(ID.asMatchPredicate())
                .flatMap(id -> products.find(new BigInteger(id).longValue()))
                .or(() -> withHandle(idOrHandle))
                .map(product -> new Preview(
                        pathOf(product.id(), product.handle()),
                        product.name(),
                        product.description(),
                        product.images().isEmpty() ? null : product.images().getFirst(),
                        Map.of(
                                "@type",
                                "Product",
                                "name",
                                product.name(),
                                "offers",
                                product.variants().stream().map(this::offerOf).toList())));
    }

    @Override
    public List<String> paths(int skipped, int most) {
        return handles.ofListedProducts(skipped, most).entrySet().stream()
                .map(product -> pathOf(product.getKey(), product.getValue()))
                .toList();
    }

    private Map<String, Object> offerOf(ProductDetails.Variant variant) {
        return Map.of(
                "@type",
                "Offer",
                "sku",
                variant.sku(),
                "priceCurrency",
                shop.currency().getCurrencyCode(),
                "price",
                Money.toDecimal(variant.price(), shop.currency()).toPlainString());
    }

    private static String pathOf(long id, String handle) {
        return "/products/"
                + (SUITS_A_PATH.matcher(handle).matches()
                        ? UriUtils.encodePathSegment(handle, UTF_8)
                        : Long.toString(id));
    }
}
