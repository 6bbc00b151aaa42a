package dev.hotcart.importexport.job;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.Appearance;
import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.common.Sku;
import dev.hotcart.importexport.format.FileProduct;
import dev.hotcart.importexport.format.Slugs;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gives each variant of a slice a SKU: the one in the file if it can, else a stable one made from its handle and options. */
final class SkuPicker {
    /** @param whyNotAsWritten empty if it is the file's own */
    record Pick(String sku, boolean isNew, Optional<String> whyNotAsWritten) {}

    private static final Pattern PRINTABLE = Pattern.compile(Sku.FORM);

    private final Set<String> pickedNow = new HashSet<>();
    private final Map<String, List<BulkCatalog.Owner>> owners = new HashMap<>();
    private final Set<String> pickedBefore;
    private final BulkCatalog catalog;

    /** @param pickedBefore the appearances of the SKUs of earlier slices, which a dry run has not stored */
    SkuPicker(List<FileProduct> products, Set<String> pickedBefore, BulkCatalog catalog) {
        this.pickedBefore = pickedBefore;
        this.catalog = catalog;
        lookUp(products.stream()
                .flatMap(product -> product.variants().stream()
                        .map(variant -> isUsable(variant.sku()) ? variant.sku() : made(product, variant, 0)))
                .toList());
    }

    /** @param productId 0 for a new product */
    Pick pick(FileProduct product, FileProduct.Variant variant, long productId) {
        boolean isUsable = isUsable(variant.sku());
        Optional<Pick> asWritten = isUsable ? claim(variant.sku(), productId, Optional.empty()) : Optional.empty();
        Optional<String> why = Optional.of(
                isUsable
                        ? "belongs to another variant"
                        : variant.sku().isBlank() ? "is blank" : "is not 1 to 64 printable characters");
        return asWritten.orElseGet(() -> IntStream.iterate(0, attempt -> attempt + 1)
                .mapToObj(attempt -> claim(made(product, variant, attempt), productId, why))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow());
    }

    Set<String> picked() {
        return pickedNow;
    }

    private Optional<Pick> claim(String sku, long productId, Optional<String> why) {
        String appearance = Appearance.of(sku);
        if (!owners.containsKey(appearance)) {
            lookUp(List.of(sku));
        }
        List<BulkCatalog.Owner> known = requireNonNull(owners.get(appearance));
        Optional<String> own = known.stream()
                .filter(owner -> owner.productId() == productId)
                .map(BulkCatalog.Owner::sku)
                .min(comparing(stored -> !stored.equals(sku)));
        boolean isFree = own.isPresent() || (known.isEmpty() && !pickedBefore.contains(appearance));
        return isFree && pickedNow.add(appearance)
                ? Optional.of(new Pick(own.orElse(sku), own.isEmpty(), why))
                : Optional.empty();
    }

    private void lookUp(List<String> skus) {
        skus.forEach(sku -> owners.put(Appearance.of(sku), List.of()));
        owners.putAll(catalog.ownersOf(skus));
    }

    private static boolean isUsable(String sku) {
        return PRINTABLE.matcher(sku).matches() && !Appearance.of(sku).isEmpty();
    }

    private static String made(FileProduct product, FileProduct.Variant variant, int attempt) {
        String words = product.handle() + " "
                + String.join(
                        " ",
                        requireNonNullElse(variant.options(), Map.<String, String>of())
                                .values());
        return attempt == 0 ? Slugs.of(words) : Slugs.withHash(Slugs.of(words), attempt + " " + words);
    }
}
