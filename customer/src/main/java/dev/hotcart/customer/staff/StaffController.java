package dev.hotcart.customer.staff;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.customer.account.Accounts;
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
            @Schema(example = "grace@example.com") @NotBlank @Size(max = 254) @Email
            String email,

            @Schema(example = "Grace") @NotBlank @Size(max = 100)
            String name,

            @Schema(example = "WAREHOUSE") @NotNull Role role) {
        Invitation {
            email = Optional.ofNullable(email).map(Accounts::normalize).orElse("");
        }
    }

    /** What only {@link StaffMember} has is ignored, so that one can be sent back. */
    @JsonIgnoreProperties({"id", "email", "invited"})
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

    StaffController(Staff staff, Accounts accounts, ApiKeyTable keys) {
        this.staff = staff;
        this.accounts = accounts;
        this.keys = keys;
    }

    @Operation(
            summary = "Invite a member of staff by mail",
            description = "409 `already-staff`, `blocked`, `configured-admin`")
    @PostMapping("/admin/staff")
    @ResponseStatus(HttpStatus.CREATED)
    StaffMember inviteStaff(@Valid @RequestBody Invitation form) {
        return staff.invite(form.email(), form.name(), form.role());
    }

    @Operation(summary = "List the staff, newest first")
    @GetMapping("/admin/staff")
    Page<StaffMember> listStaff(@Valid Paging paging) {
        return paging.toPage(accounts.newestStaff(paging), Customer::id).map(StaffMember::of);
    }

    @Operation(summary = "Show a member of staff")
    @GetMapping("/admin/staff/{id}")
    StaffMember getStaff(@PathVariable long id) {
        return StaffMember.of(accounts.get(id));
    }

    @Operation(summary = "Change a member's role or name", description = "A new role logs them out.")
    @PutMapping("/admin/staff/{id}")
    StaffMember editStaff(@PathVariable long id, @Valid @RequestBody StaffEdit form) {
        return staff.edit(id, form.name(), form.role());
    }

    @Operation(summary = "Remove a member of staff, and log them out")
    @DeleteMapping("/admin/staff/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void removeStaff(@PathVariable long id) {
        staff.remove(id);
    }

    @Operation(summary = "Name the person or API key in a `by` field, even a removed one")
    @RolesAllowed({"WAREHOUSE", "SUPPORT"})
    @GetMapping("/admin/actors/{id}")
    Actor getActor(@PathVariable long id) {
        return keys.find(id)
                .map(key -> new Actor(id, key.name(), true))
                .orElseGet(() -> new Actor(id, accounts.get(id).name(), false));
    }
}
