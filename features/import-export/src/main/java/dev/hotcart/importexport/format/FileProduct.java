package dev.hotcart.importexport.format;

import dev.hotcart.catalog.Description;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A product as its file gives it. What is null has no column there, and stays as it is in the shop. */
public record FileProduct(
        int row,
        String handle,
        @Nullable String name,
        @Nullable Description description,
        @Nullable List<String> categoryPath,
        @Nullable List<String> images,
        @Nullable Boolean draft,
        @Nullable String taxCategory,
        List<Variant> variants) {

    public FileProduct withHandle(String another) {
        return new FileProduct(row, another, name, description, categoryPath, images, draft, taxCategory, variants);
    }

    public FileProduct withVariants(List<Variant> others) {
        return new FileProduct(row, handle, name, description, categoryPath, images, draft, taxCategory, others);
    }

    /**
     * @param sku as it is written, which may be empty
     * @param terms null in a file of stock alone
     */
    public record Variant(
            int row,
            String sku,
            @Nullable Map<String, String> options,
            @Nullable Long stock,
            @Nullable Terms terms) {
        public Variant withSku(String another) {
            return new Variant(row, another, options, stock, terms);
        }
    }

    /** @param compareAtPrice 0 for none */
    public record Terms(
            long price,
            @Nullable Long compareAtPrice,
            @Nullable Sale sale,
            @Nullable Integer weightGrams,
            @Nullable String taxCategory,
            @Nullable Boolean taxable) {

        /** A category that has no rates of its own pays the general ones. */
        static final String STANDARD_TAX = "standard";
    }

    public record Sale(long price, Instant startsAt, Instant endsAt) {}
}
