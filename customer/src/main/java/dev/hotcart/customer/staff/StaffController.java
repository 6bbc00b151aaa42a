package dev.hotcart.customer.staff;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.IdempotencyKey;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Creations;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.account.Customer;
import dev.hotcart.customer.security.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Optional;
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
@Tag(name = "Staff")
class StaffController {
    record Invitation(
            @Schema(example = "grace@example.com")
            @NotBlank
            @Size(max = 254)
            @Email(regexp = Accounts.MAILABLE, message = Accounts.NOT_MAILABLE)
            String email,

            @Schema(example = "Grace") @NotBlank @Size(max = 100)
            String name,

            @Schema(example = "WAREHOUSE") @NotNull Role role) {
        Invitation {
            email = Optional.ofNullable(email).map(Accounts::normalize).orElse("");
        }
    }

    /** What only {@link StaffMember} has is ignored, so that one can be sent back. */
    @JsonIgnoreProperties({"id", "email", "invited", "version"})
    record StaffEdit(
            @Schema(example = "Grace") @Size(min = 1, max = 100) @Nullable
            String name,

            @Schema(example = "SUPPORT") @NotNull Role role) {}

    record Actor(
            @AsString long id,
            String name,
            @Schema(description = "False for a person") boolean apiKey) {}

    private final Staff staff;
    private final Accounts accounts;
    private final ApiKeyTable keys;
    private final AdminAccount admin;
    private final Creations creations;

    StaffController(Staff staff, Accounts accounts, ApiKeyTable keys, AdminAccount admin, Creations creations) {
        this.staff = staff;
        this.accounts = accounts;
        this.keys = keys;
        this.admin = admin;
        this.creations = creations;
    }

    @Operation(
            summary = "Invite a member of staff by mail",
            description = "409 `already-staff`, `blocked`, `configured-admin`")
    @PostMapping("/admin/staff")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<StaffMember> inviteStaff(@Nullable IdempotencyKey key, @Valid @RequestBody Invitation form) {
        return creations
                .once(
                        key,
                        form,
                        () -> staff.invite(form.email(), form.name(), form.role()),
                        StaffMember::id,
                        id -> StaffMember.of(accounts.get(id)))
                .toResponse();
    }

    @Operation(summary = "List the staff, newest first")
    @GetMapping("/admin/staff")
    Page<StaffMember> listStaff(@Valid Paging paging) {
        return paging.toPage(accounts.newestStaff(paging), Customer::id).map(StaffMember::of);
    }

    @Operation(summary = "Show a member of staff")
    @GetMapping("/admin/staff/{id}")
    ResponseEntity<StaffMember> getStaff(@PathVariable long id) {
        return IfMatch.tagged(StaffMember.of(accounts.get(id)), StaffMember::version);
    }

    @Operation(summary = "Change a member's role or name", description = "A new role logs them out.")
    @PutMapping("/admin/staff/{id}")
    ResponseEntity<StaffMember> editStaff(@PathVariable long id, IfMatch expected, @Valid @RequestBody StaffEdit form) {
        return IfMatch.tagged(staff.edit(id, form.name(), form.role(), expected), StaffMember::version);
    }

    @Operation(summary = "Remove a member of staff, and log them out")
    @DeleteMapping("/admin/staff/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void removeStaff(@PathVariable long id) {
        staff.remove(id);
    }

    @Operation(
            summary = "Name the person or API key in a `by` field, even a removed one",
            description = "`WAREHOUSE` gets 404 for a customer.")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/actors/{id}")
    Actor getActor(Caller caller, @PathVariable long id) {
        boolean seesCustomers = caller.admin() || Role.SUPPORT.isHeld();
        return keys.find(id)
                .map(key -> new Actor(id, key.name(), true))
                .or(() -> Optional.of(accounts.get(id))
                        .filter(person -> seesCustomers || person.wasEverStaff() || admin.is(id))
                        .map(person -> new Actor(id, person.name(), false)))
                .orElseThrow(() -> Problem.notFound("customer"));
    }
}
