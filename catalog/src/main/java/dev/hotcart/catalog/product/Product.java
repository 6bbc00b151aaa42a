package dev.hotcart.catalog.product;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.hotcart.catalog.Description;
import dev.hotcart.catalog.Offer;
import dev.hotcart.catalog.ProductChanged;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.read.Handles;
import dev.hotcart.outbox.Change;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.OneToMany;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hibernate.annotations.BatchSize;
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
    private @Nullable String descriptionHtml;
    private @Nullable String handle;
    private @Nullable Long categoryId;
    private @Nullable String taxCategory;

    @JdbcTypeCode(SqlTypes.JSON)
    private List<String> images = List.of();

    private boolean archived;

    private boolean draft;

    /** Counts every change to what the details show. Edits lock the row, so it needs no optimistic check. */
    private long version;

    @OneToMany(mappedBy = "product", cascade = CascadeType.PERSIST)
    @BatchSize(size = 256)
    private List<Variant> variants = new ArrayList<>();

    protected Product() {}

    Product(long id) {
        this.id = id;
    }

    /** A SKU is permanent: one that the draft leaves out is retired, and can only come back to this product. */
    void describeAs(ProductDraft draft, @Nullable Description newDescription, Map<String, Offer> currentOffers) {
        name = draft.name();
        if (newDescription != null) {
            description = newDescription.text();
            descriptionHtml = newDescription.html();
        }
        if (draft.handle() != null && !draft.handle().equals(handle())) {
            handle = draft.handle();
        }
        this.draft = requireNonNullElse(draft.draft(), this.draft);
        archived = false;
        categoryId = draft.categoryId();
        if (draft.taxCategory() != null) {
            taxCategory =
                    draft.taxCategory().isBlank() ? null : draft.taxCategory().strip();
        }
        images = requireNonNullElse(draft.images(), List.of());

        variants.forEach(Variant::retire);
        for (int position = 0; position < draft.variants().size(); position++) {
            ProductDraft.VariantDraft wanted = draft.variants().get(position);
            variant(wanted.sku())
                    .orElseGet(() -> addVariant(wanted.sku()))
                    .offerAs(wanted, position, currentOffers.get(wanted.sku()));
        }
    }

    /** Null if it stays. A client that sends a product back has both forms, and means the one that it changed. */
    @Nullable
    Description descriptionIn(ProductDraft wanted) {
        String html = wanted.descriptionHtml();
        if (html != null && !html.equals(descriptionHtml)) {
            return Description.ofHtml(html);
        }
        String text = requireNonNullElse(wanted.description(), html == null ? "" : description);
        return text.equals(description) ? null : Description.ofText(text);
    }

    /** With regular prices. */
    ProductDraft toDraft() {
        List<ProductDraft.VariantDraft> sold = variants.stream()
                .filter(not(Variant::isRetired))
                .sorted(Comparator.comparingInt(Variant::position))
                .map(Variant::toDraft)
                .toList();
        return new ProductDraft(
                name, description, categoryId, images, sold, taxCategory, handle(), descriptionHtml, draft);
    }

    String handle() {
        return requireNonNullElse(handle, Handles.implicit(id));
    }

    void archive() {
        archived = true;
        draft = false;
        categoryId = null;
    }

    /** As a draft, so that nothing goes on sale unchecked. */
    void restore() {
        archived = false;
        draft = true;
    }

    Change nextVersion(Instant now) {
        return new Change(Long.toString(id), ++version, now, new ProductChanged(id, isArchived()));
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
