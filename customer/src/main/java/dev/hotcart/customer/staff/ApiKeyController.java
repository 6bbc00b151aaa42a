package dev.hotcart.customer.staff;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Creations;
import dev.hotcart.customer.security.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Staff")
class ApiKeyController {
    record ApiKeyDraft(
            @Schema(example = "ERP") @NotBlank @Size(max = 100)
            String name,

            @Schema(example = "WAREHOUSE") @NotNull Role role) {}

    private final ApiKeys keys;
    private final ApiKeyTable table;
    private final Creations creations;

    ApiKeyController(ApiKeys keys, ApiKeyTable table, Creations creations) {
        this.keys = keys;
        this.table = table;
        this.creations = creations;
    }

    @Operation(
            summary = "Create an API key",
            description = "Its token is a bearer token, and is shown only this once, not to a repeat.")
    @PostMapping("/admin/api-keys")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ApiKey> createApiKey(@Nullable IdempotencyKey key, @Valid @RequestBody ApiKeyDraft draft) {
        return creations
                .once(key, draft, () -> keys.create(draft.name(), draft.role()), ApiKey::id, this::getApiKey)
                .toResponse();
    }

    @Operation(summary = "List the API keys in use, newest first")
    @GetMapping("/admin/api-keys")
    Page<ApiKey> listApiKeys(@Valid Paging paging) {
        return paging.toPage(table.newestInUse(paging), ApiKey::id);
    }

    @Operation(summary = "Show an API key")
    @GetMapping("/admin/api-keys/{id}")
    ApiKey getApiKey(@PathVariable long id) {
        return table.find(id).orElseThrow(() -> Problem.notFound("API key"));
    }

    @Operation(summary = "Revoke an API key")
    @DeleteMapping("/admin/api-keys/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revokeApiKey(@PathVariable long id) {
        keys.revoke(id);
    }
}
