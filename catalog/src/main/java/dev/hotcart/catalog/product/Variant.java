package dev.hotcart.catalog.product;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.ProductDraft;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.util.Map;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("UnusedVariable") // Hibernate reads the fields that only queries need.
@Entity
@Table(name = "variant")
class Variant {

    @Id
    private String sku;

    @ManyToOne(fetch = FetchType.LAZY)
    private Product product;

    private int position;
    private long price;

    @JdbcTypeCode(SqlTypes.JSON)
    private Map<String, String> options = Map.of();

    private @Nullable Integer weightGrams;
    private @Nullable String taxCategory;
    private boolean taxable = true;
    private @Nullable Long compareAtPrice;
    private boolean retired;

    protected Variant() {}

    Variant(String sku, Product product) {
        this.sku = sku;
        this.product = product;
    }

    /** A draft that repeats the price of {@code current} was read from the shop, and must not make a sale permanent. */
    void offerAs(ProductDraft.VariantDraft draft, int position, @Nullable Offer current) {
        this.position = position;
        if (draft.regularPrice() != null) {
            this.price = draft.regularPrice();
        } else if (current == null || current.price() != draft.price()) {
            this.price = draft.price();
        }
        this.options = requireNonNullElse(draft.options(), Map.of());
        if (draft.weightGrams() != null) {
            this.weightGrams = draft.weightGrams();
        }
        if (draft.taxCategory() != null) {
            this.taxCategory =
                    draft.taxCategory().isBlank() ? null : draft.taxCategory().strip();
        }
        this.taxable = requireNonNullElse(draft.taxable(), taxable);
        if (draft.compareAtPrice() != null) {
            this.compareAtPrice = draft.compareAtPrice() == 0 ? null : draft.compareAtPrice();
        }
        this.retired = false;
    }

    ProductDraft.VariantDraft toDraft() {
        return new ProductDraft.VariantDraft(
                sku, price, options, price, weightGrams, taxCategory, taxable, compareAtPrice);
    }

    int position() {
        return position;
    }

    void reprice(long price) {
        this.price = price;
    }

    void retire() {
        retired = true;
    }

    String sku() {
        return sku;
    }

    boolean isRetired() {
        return retired;
    }
}
