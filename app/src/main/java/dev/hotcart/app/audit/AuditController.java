package dev.hotcart.app.audit;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
class AuditController {

    private final Audit audit;

    AuditController(Audit audit) {
        this.audit = audit;
    }

    @Operation(summary = "Check that no unit is oversold or stranded, and no payment is unaccounted for")
    @GetMapping("/admin/audit")
    AuditReport audit() {
        return audit.run();
    }
}
