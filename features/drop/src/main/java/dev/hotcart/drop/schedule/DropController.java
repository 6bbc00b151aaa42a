package dev.hotcart.drop.schedule;

import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.mysql.Creations;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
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
class DropController {
    private final DropReader reader;
    private final DropEditor editor;
    private final Drops drops;
    private final Creations creations;

    DropController(DropReader reader, DropEditor editor, Drops drops, Creations creations) {
        this.reader = reader;
        this.editor = editor;
        this.drops = drops;
        this.creations = creations;
    }

    @Operation(tags = "Drops", summary = "List drops, newest first, the ended ones too")
    @PermitAll
    @GetMapping("/drops")
    Page<DropDetails> listDrops(@Valid Paging paging) {
        return reader.list(paging);
    }

    @Operation(tags = "Drops", summary = "Show a drop")
    @PermitAll
    @GetMapping("/drops/{id}")
    DropDetails getDrop(@PathVariable long id) {
        return reader.get(id);
    }

    @Operation(tags = "Drops admin", summary = "List drops, as everyone sees them")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/drops")
    Page<DropDetails> listDropsAsAdmin(@Valid Paging paging) {
        return reader.list(paging);
    }

    @Operation(tags = "Drops admin", summary = "Show a drop, as everyone sees it")
    @RolesAllowed("CATALOG")
    @GetMapping("/admin/drops/{id}")
    ResponseEntity<DropDetails> getDropAsAdmin(@PathVariable long id) {
        return IfMatch.tagged(reader.get(id), DropDetails::version);
    }

    @Operation(
            tags = "Drops admin",
            summary = "Schedule a drop",
            description = "Its SKUs are held back from now on. 409 `sku-in-drop`, `too-many-draws`; 422 `unknown-sku`")
    @RolesAllowed("CATALOG")
    @PostMapping("/admin/drops")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<DropDetails> createDrop(@Nullable IdempotencyKey key, @Valid @RequestBody DropDraft draft) {
        return creations
                .once(
                        key,
                        draft,
                        () -> editor.create(draft).details(),
                        DropDetails::id,
                        id -> drops.get(id).details())
                .toResponse();
    }

    @Operation(
            tags = "Drops admin",
            summary = "Replace a drop's terms",
            description =
                    "Once it has entries, only its name and times can change. 409 `drop-ended`, and the refusals of POST")
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/drops/{id}")
    ResponseEntity<DropDetails> replaceDrop(
            @PathVariable long id, IfMatch expected, @Valid @RequestBody DropDraft draft) {
        return IfMatch.tagged(editor.replace(id, draft, expected).details(), DropDetails::version);
    }

    @Operation(
            tags = "Drops admin",
            summary = "End a drop now",
            description = "Its orders stand, and its SKUs sell as usual.")
    @RolesAllowed("CATALOG")
    @DeleteMapping("/admin/drops/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void endDrop(@PathVariable long id) {
        editor.end(id);
    }
}
