package dev.hotcart.catalog.browse;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

@ParameterObject
record ProductSearch(
        @Parameter(description = "A category's id; its subcategories count too", schema = @Schema(type = "string"))
        @Nullable
        Long category,

        @Parameter(description = "A SKU, or words of a name, an option or a description") @Size(max = 100) @Nullable
        String q,

        @Parameter(
                description = "relevance if there is a q, else newest",
                schema = @Schema(allowableValues = {"relevance", "newest", "price", "-price"}))
        @Nullable
        String sort,

        @Parameter(description = "Finds that one product, whatever else is asked") @Nullable
        String handle) {}
