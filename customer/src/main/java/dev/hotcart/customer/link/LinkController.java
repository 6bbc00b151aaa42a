package dev.hotcart.customer.link;

import dev.hotcart.common.Caller;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.account.Profiles;
import dev.hotcart.customer.security.RateLimits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Customers")
class LinkController {
    record ResetRequest(
            @Schema(example = "ada@example.com") @NotBlank @Size(max = 300)
            String email) {}

    record NewPassword(
            @Schema(description = "From the mail's link") @NotBlank
            String token,

            @Schema(example = "a new horse battery") @NotNull @Size(min = 8, max = 72)
            String password) {
        @Override
        public String toString() {
            return "A new password";
        }
    }

    record Verification(
            @Schema(description = "From the mail's link") @NotBlank
            String token,

            @Schema(
                    description =
                            "Replaces the password, which someone who signed up with this address may have chosen")
            @Size(min = 8, max = 72)
            @Nullable
            String password) {
        @Override
        public String toString() {
            return "A verification";
        }
    }

    private final Links links;
    private final Accounts accounts;
    private final Profiles profiles;
    private final RateLimits limits;
    private final Transactions transactions;

    LinkController(Links links, Accounts accounts, Profiles profiles, RateLimits limits, Transactions transactions) {
        this.links = links;
        this.accounts = accounts;
        this.profiles = profiles;
        this.limits = limits;
        this.transactions = transactions;
    }

    @Operation(
            summary = "Ask for a mail with a link to set a new password",
            description = "The answer is the same for an unknown address.")
    @PermitAll
    @PostMapping("/password-resets")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void requestReset(@Valid @RequestBody ResetRequest form, HttpServletRequest request) {
        limits.countLinkRequest(request);
        limits.countLinkMail(Accounts.normalize(form.email()));
        transactions.run(
                () -> accounts.requestLink(profiles.idOf(form.email()).orElse(null), LinkRequested.Purpose.RESET));
    }

    @Operation(
            summary = "Set a password with the token of a reset or an invitation",
            description = "It ends all the account's sessions. 422 `invalid-token`")
    @PermitAll
    @PostMapping("/password-resets/confirm")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void confirmReset(@Valid @RequestBody NewPassword form, HttpServletRequest request) {
        limits.countLinkRequest(request);
        links.setPassword(form.token(), form.password());
    }

    @Operation(summary = "Ask for the verification mail again")
    @PostMapping("/email-verifications")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void requestVerification(Caller caller) {
        limits.countLinkMail(accounts.get(caller.id()).email());
        transactions.run(() -> accounts.requestLink(caller.id(), LinkRequested.Purpose.VERIFICATION));
    }

    @Operation(summary = "Open an account, or verify an older one's address", description = "422 `invalid-token`")
    @PermitAll
    @PostMapping("/email-verifications/confirm")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void confirmVerification(@Valid @RequestBody Verification form, HttpServletRequest request) {
        limits.countLinkRequest(request);
        links.verifyEmail(form.token(), form.password());
    }
}
