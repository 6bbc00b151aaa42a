package dev.hotcart.customer.account;

import dev.hotcart.common.Caller;
import dev.hotcart.customer.security.RateLimits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Customers")
class AccountController {

    record SignUp(
            @Schema(example = "ada@example.com") @NotBlank @Size(max = 254) @Email
            String email,

            @Schema(example = "correct horse battery") @NotNull @Size(min = 8, max = 72)
            String password,

            @Schema(example = "Ada") @NotBlank @Size(max = 100)
            String name) {

        SignUp {
            email = Optional.ofNullable(email).map(Accounts::normalize).orElse("");
        }

        @Override
        public String toString() {
            return email;
        }
    }

    private final Accounts accounts;
    private final RateLimits limits;

    AccountController(Accounts accounts, RateLimits limits) {
        this.accounts = accounts;
        this.limits = limits;
    }

    @Operation(summary = "Sign up", description = "409 `email-taken`")
    @PostMapping("/customers")
    @ResponseStatus(HttpStatus.CREATED)
    Account signUp(@Valid @RequestBody SignUp form, HttpServletRequest request) {
        limits.countSignUp(request);
        return accounts.signUp(form.email(), form.name(), form.password()).toAccount(false);
    }

    @Operation(summary = "Show who is logged in")
    @GetMapping("/me")
    Account getAccount(Caller caller) {
        return accounts.get(caller.id()).toAccount(caller.admin());
    }
}
