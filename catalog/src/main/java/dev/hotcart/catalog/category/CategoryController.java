package dev.hotcart.catalog.category;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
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

    CategoryController(Categories categories) {
        this.categories = categories;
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
    Category createCategory(@Valid @RequestBody CategoryDraft draft) {
        return categories.create(draft.name(), draft.parentId());
    }

    @Operation(summary = "Rename a category", tags = "Catalog admin")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/categories/{id}")
    Category renameCategory(@PathVariable long id, @Valid @RequestBody CategoryName body) {
        return categories.rename(id, body.name());
    }

    @Operation(summary = "Delete an empty category", description = "409 `category-in-use`", tags = "Catalog admin")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/categories/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteCategory(@PathVariable long id) {
        categories.delete(id);
    }
}
