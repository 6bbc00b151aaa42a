package dev.hotcart.catalog.browse;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.ProductDetails;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A product's ETag. It starts with the version, and also covers what changes with no edit: the edges of sales and drops. */
public final class ProductTag {

    private ProductTag() {}

    /** Within one version, the next edge says which side of all the others the clock is on. */
    public static String of(ProductDetails product) {
        String nextEdge = product.variants().stream()
                .flatMap(ProductTag::edgesOf)
                .min(Comparator.naturalOrder())
                .map(edge -> "-" + edge.toEpochMilli())
                .orElse("");
        return "\"" + product.version() + nextEdge + "\"";
    }

    private static Stream<Instant> edgesOf(ProductDetails.Variant variant) {
        List<Instant> edges = new ArrayList<>();
        if (variant.sale() != null) {
            edges.add(
                    variant.onSale() ? variant.sale().endsAt() : variant.sale().startsAt());
        }
        if (variant.drop() != null) {
            edges.add(requireNonNullElse(variant.heldUntil(), variant.drop().endsAt()));
            edges.add(variant.drop().endsAt());
        }
        return edges.stream();
    }
}
