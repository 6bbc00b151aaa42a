package dev.hotcart.catalog.product;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.ProductChanged;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.browse.SearchTerms;
import dev.hotcart.outbox.Change;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.OneToMany;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("UnusedVariable") // Hibernate reads the fields that only queries need.
@Entity
@Table(name = "product")
@DynamicUpdate
public class Product {

    @Id
    private long id;

    private String name = "";
    private String description = "";
    private @Nullable Long categoryId;
    private @Nullable String taxCategory;

    @JdbcTypeCode(SqlTypes.JSON)
    private List<String> images = List.of();

    private String searchTerms = "";
    private boolean archived;

    /** Counts every change to what the details show. Edits lock the row, so it needs no optimistic check. */
    private long version;

    @OneToMany(mappedBy = "product", cascade = CascadeType.PERSIST)
    private List<Variant> variants = new ArrayList<>();

    protected Product() {}

    Product(long id) {
        this.id = id;
    }

    /** A SKU is permanent: one that the draft leaves out is retired, and can only come back to this product. */
    void describeAs(ProductDraft draft, Map<String, Offer> currentOffers) {
        name = draft.name();
        description = requireNonNullElse(draft.description(), "");
        categoryId = draft.categoryId();
        if (draft.taxCategory() != null) {
            taxCategory =
                    draft.taxCategory().isBlank() ? null : draft.taxCategory().strip();
        }
        images = requireNonNullElse(draft.images(), List.of());
        searchTerms = SearchTerms.toIndex(name + " " + description);
        variants.forEach(Variant::retire);
        for (int position = 0; position < draft.variants().size(); position++) {
            ProductDraft.VariantDraft wanted = draft.variants().get(position);
            variant(wanted.sku())
                    .orElseGet(() -> addVariant(wanted.sku()))
                    .offerAs(wanted, position, currentOffers.get(wanted.sku()));
        }
    }

    void archive() {
        archived = true;
        categoryId = null;
    }

    Change nextVersion(Instant now) {
        return new Change(Long.toString(id), ++version, now, new ProductChanged(id, archived));
    }

    Optional<Variant> variant(String sku) {
        return variants.stream().filter(variant -> variant.sku().equals(sku)).findFirst();
    }

    private Variant addVariant(String sku) {
        Variant variant = new Variant(sku, this);
        variants.add(variant);
        return variant;
    }

    long id() {
        return id;
    }

    long version() {
        return version;
    }

    boolean isArchived() {
        return archived;
    }
}
