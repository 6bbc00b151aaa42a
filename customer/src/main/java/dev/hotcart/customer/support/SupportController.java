package dev.hotcart.customer.support;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.customer.Customers;
import dev.hotcart.customer.account.Account;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.account.Customer;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SupportController {
    private final Accounts accounts;
    private final AdminAccount admin;
    private final Closures closures;
    private final Customers customers;

    SupportController(Accounts accounts, AdminAccount admin, Closures closures, Customers customers) {
        this.customers = customers;
        this.accounts = accounts;
        this.admin = admin;
        this.closures = closures;
    }

    @Operation(tags = "Customers admin", summary = "List customers, newest first, or find those with an email address")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/customers")
    Page<Account> listCustomers(
            @RequestParam(required = false) @Nullable String email,
            @Parameter(description = "A part of an email address or a name")
                    @RequestParam(defaultValue = "")
                    @Size(max = 254)
                    String q,
            @Valid Paging paging) {
        List<Customer> found = email == null
                ? accounts.newestWith(q, paging)
                : customers.allAt(email).stream()
                        .filter(id -> id < paging.beforeId())
                        .sorted(Comparator.reverseOrder())
                        .limit(paging.rowsToRead())
                        .map(accounts::get)
                        .toList();
        return paging.toPage(found, Customer::id).map(admin::show);
    }

    @Operation(tags = "Customers admin", summary = "Show a customer")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/customers/{id}")
    Account getCustomer(@PathVariable long id) {
        return admin.show(accounts.get(id));
    }

    @Operation(
            tags = "Customers admin",
            summary = "Block a customer",
            description = "It ends their sessions, unpaid orders and draw entries. 409 `is-staff`, `configured-admin`")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/customers/{id}/block")
    Account blockCustomer(Caller caller, @PathVariable long id) {
        return admin.show(closures.block(id, caller.id()));
    }

    @Operation(tags = "Customers admin", summary = "Let a blocked customer log in again")
    @RolesAllowed("SUPPORT")
    @PostMapping("/admin/customers/{id}/unblock")
    Account unblockCustomer(@PathVariable long id) {
        return admin.show(closures.unblock(id));
    }

    @Operation(
            tags = "Customers admin",
            summary = "Erase a customer who cannot log in to do it",
            description = "409 `open-orders`, `is-staff`, `configured-admin`")
    @DeleteMapping("/admin/customers/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void eraseCustomer(Caller caller, @PathVariable long id) {
        closures.erase(id, caller.id());
    }

    @Operation(
            tags = "Customers",
            summary = "Erase my name, email address and postal addresses",
            description = "It cannot be undone. 409 `open-orders`, `is-staff`, `configured-admin`")
    @DeleteMapping("/me")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void eraseMe(Caller caller) {
        closures.erase(caller.id(), caller.id());
    }
}
