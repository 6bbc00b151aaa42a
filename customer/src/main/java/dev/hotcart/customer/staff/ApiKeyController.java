package dev.hotcart.customer.staff;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.security.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.springframework.http.HttpStatus;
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

    ApiKeyController(ApiKeys keys, ApiKeyTable table) {
        this.keys = keys;
        this.table = table;
    }

    @Operation(summary = "Create an API key", description = "Its token is a bearer token, and is shown only this once.")
    @PostMapping("/admin/api-keys")
    @ResponseStatus(HttpStatus.CREATED)
    ApiKey createApiKey(@Valid @RequestBody ApiKeyDraft draft) {
        return keys.create(draft.name(), draft.role());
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
