package dev.hotcart.webhooks.endpoint;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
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
@Tag(name = "Webhooks")
class WebhookController {
    private final WebhookEditor editor;
    private final EndpointTable table;
    private final Creations creations;

    WebhookController(WebhookEditor editor, EndpointTable table, Creations creations) {
        this.editor = editor;
        this.table = table;
        this.creations = creations;
    }

    @Operation(summary = "List the types of event that a webhook can ask for")
    @GetMapping("/admin/event-types")
    Page<String> listEventTypes() {
        return Page.of(EventTypes.all());
    }

    @Operation(
            summary = "Create a webhook",
            description = "Only this answer shows the secret that signs its requests. 409 `too-many-webhooks`")
    @PostMapping("/admin/webhooks")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<Webhook> createWebhook(@Nullable IdempotencyKey key, @Valid @RequestBody WebhookDraft draft) {
        editor.requireSensible(draft);
        return creations
                .once(
                        key,
                        draft,
                        () -> Webhook.withSecret(editor.create(draft)),
                        Webhook::id,
                        id -> Webhook.withSecret(table.get(id)))
                .toResponse();
    }

    @Operation(summary = "List the webhooks, newest first")
    @GetMapping("/admin/webhooks")
    Page<Webhook> listWebhooks(@Valid Paging paging) {
        return paging.byPosition(table.all()).map(Webhook::of);
    }

    @Operation(summary = "Show a webhook")
    @GetMapping("/admin/webhooks/{id}")
    ResponseEntity<Webhook> getWebhook(@PathVariable long id) {
        return IfMatch.tagged(Webhook.of(table.get(id)), Webhook::version);
    }

    @Operation(
            summary = "Replace a webhook's URL and types",
            description = "Its secret stays, and the deliveries that wait go to the new URL.")
    @PutMapping("/admin/webhooks/{id}")
    ResponseEntity<Webhook> replaceWebhook(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody WebhookDraft draft) {
        editor.requireSensible(draft);
        return IfMatch.tagged(Webhook.of(editor.replace(id, draft, expected)), Webhook::version);
    }

    @Operation(summary = "Delete a webhook", description = "The deliveries that wait are not sent.")
    @DeleteMapping("/admin/webhooks/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void deleteWebhook(@PathVariable long id) {
        table.delete(table.get(id).id());
    }
}
