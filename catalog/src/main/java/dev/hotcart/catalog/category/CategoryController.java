package dev.hotcart.catalog.category;

import dev.hotcart.common.AsString;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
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
class CategoryController {

    record CategoryDraft(
            @Schema(example = "Aprons") @NotBlank @Size(max = 100)
            String name,

            @Schema(nullable = true, example = "null") @AsString @Nullable
            Long parentId) {}

    record CategoryName(
            @Schema(example = "Aprons and gloves") @NotBlank @Size(max = 100)
            String name) {}

    private final Categories categories;
    private final Creations creations;

    CategoryController(Categories categories, Creations creations) {
        this.categories = categories;
        this.creations = creations;
    }

    @Operation(
            summary = "List categories, newest first",
            description = "`parentId` makes them a tree.",
            tags = "Catalog")
    @PermitAll
    @GetMapping("/categories")
    Page<Category> listCategories(@Valid Paging paging) {
        return paging.toPage(
                categories.tree().categories().stream()
                        .filter(category -> category.id() < paging.beforeId())
                        .toList(),
                Category::id);
    }

    @Operation(
            summary = "Create a category",
            description = "409 `too-many-categories`; 422 `unknown-category`",
            tags = "Catalog admin")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/categories")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Category> createCategory(@Nullable IdempotencyKey key, @Valid @RequestBody CategoryDraft draft) {
        return creations
                .once(
                        key,
                        draft,
                        () -> categories.create(draft.name(), draft.parentId()),
                        Category::id,
                        categories::get)
                .toResponse();
    }

    @Operation(summary = "Rename a category", tags = "Catalog admin")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/categories/{id}")
    ResponseEntity<Category> renameCategory(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody CategoryName body) {
        return IfMatch.tagged(categories.rename(id, body.name(), expected), Category::version);
    }

    @Operation(summary = "Delete an empty category", description = "409 `category-in-use`", tags = "Catalog admin")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/categories/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteCategory(@PathVariable long id) {
        categories.delete(id);
    }
}
