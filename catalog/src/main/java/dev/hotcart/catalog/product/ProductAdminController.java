package dev.hotcart.catalog.product;

import dev.hotcart.catalog.ProductDetails;
import dev.hotcart.catalog.ProductDraft;
import dev.hotcart.catalog.browse.ProductTag;
import dev.hotcart.catalog.read.ProductReader;
import dev.hotcart.common.Amount;
import dev.hotcart.common.Created;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Sku;
import dev.hotcart.common.mysql.Creations;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Catalog admin")
class ProductAdminController {

    record PriceChange(
            @Schema(example = "APRON-SAND") @Sku String sku,
            @Schema(example = "2900") @NotNull @Amount Long price) {}

    private final ProductEditor editor;
    private final ProductReader reader;
    private final Creations creations;

    ProductAdminController(ProductEditor editor, ProductReader reader, Creations creations) {
        this.editor = editor;
        this.reader = reader;
        this.creations = creations;
    }

    @Operation(summary = "Show any product, even a draft or an archived one")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/products/{id}")
    ResponseEntity<ProductDetails> getAnyProduct(@PathVariable long id) {
        ProductDetails product = read(id);
        return ResponseEntity.ok().eTag(ProductTag.of(product)).body(product);
    }

    @Operation(summary = "Create a product", description = "409 `sku-taken`, `handle-taken`; 422 `unknown-category`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/products")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ProductDetails> createProduct(@Nullable IdempotencyKey key, @Valid @RequestBody ProductDraft draft) {
        Created<ProductDetails> created =
                creations.once(key, draft, () -> editor.create(draft), ProductDetails::id, this::read);
        ProductDetails product = created.resource();
        return created.response(HttpStatus.CREATED)
                .location(URI.create("/api/v1/products/" + product.id()))
                .eTag(ProductTag.of(product))
                .body(product);
    }

    @Operation(
            summary = "Replace a product",
            description =
                    "Variants that are left out are retired. 409 `sku-taken`, `handle-taken`; 412 `version-changed`; 422 `unknown-category`")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/products/{id}")
    ResponseEntity<ProductDetails> replaceProduct(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody ProductDraft draft) {
        ProductDetails product = editor.replace(id, draft, expected);
        return ResponseEntity.ok().eTag(ProductTag.of(product)).body(product);
    }

    @Operation(summary = "Archive a product", description = "Its orders and its SKUs stay.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/products/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void archiveProduct(@PathVariable long id) {
        editor.archive(id);
    }

    @Operation(summary = "Bring an archived product back, as a draft", description = "Any other stays as it is.")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/products/{id}/restore")
    ProductDetails restoreProduct(@PathVariable long id) {
        return editor.restore(id);
    }

    @Operation(summary = "Set a SKU's regular price", description = "422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/prices")
    ProductDetails setPrice(IfMatch expected, @Valid @RequestBody PriceChange change) {
        return editor.reprice(change.sku(), change.price(), expected);
    }

    private ProductDetails read(long id) {
        return reader.details(List.of(id)).stream().findFirst().orElseThrow(() -> Problem.notFound("product"));
    }
}
