package dev.hotcart.customer.account;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.Customers;
import dev.hotcart.customer.link.LinkTable;
import dev.hotcart.customer.security.RateLimits;
import dev.hotcart.customer.security.Tokens;
import dev.hotcart.customer.session.Login;
import dev.hotcart.customer.session.Sessions;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Customers")
class AccountController {

    record SignUp(
            @Schema(example = "ada@example.com")
            @NotBlank
            @Size(max = 254)
            @Email(regexp = Accounts.MAILABLE, message = Accounts.NOT_MAILABLE)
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

    record GuestForm(
            @Schema(example = "ada@example.com")
            @NotBlank
            @Size(max = 254)
            @Email(regexp = Accounts.MAILABLE, message = Accounts.NOT_MAILABLE)
            String email) {
        GuestForm {
            email = Optional.ofNullable(email).map(Accounts::normalize).orElse("");
        }
    }

    record LanguageChoice(
            @Schema(example = "zh-CN")
            @NotNull
            @jakarta.validation.constraints.Pattern(
                    regexp = LANGUAGE_TAG,
                    message = "must be a language tag such as zh-CN")
            String language) {}

    record PasswordChange(
            @Schema(example = "correct horse battery") @NotEmpty
            String currentPassword,

            @Schema(example = "a new horse battery") @NotNull @Size(min = 8, max = 72)
            String password) {
        @Override
        public String toString() {
            return "A password change";
        }
    }

    private static final String LANGUAGE_TAG = "[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3}";

    private final SignUps signUps;
    private final Accounts accounts;
    private final AdminAccount admin;
    private final Sessions sessions;
    private final LinkTable links;
    private final RateLimits limits;

    AccountController(
            SignUps signUps,
            Accounts accounts,
            AdminAccount admin,
            Sessions sessions,
            LinkTable links,
            RateLimits limits) {
        this.signUps = signUps;
        this.accounts = accounts;
        this.admin = admin;
        this.sessions = sessions;
        this.links = links;
        this.limits = limits;
    }

    @Operation(
            summary = "Sign up",
            description =
                    "The answer is the same for a known address. The account opens with the mailed link, or in the demo at once.")
    @PermitAll
    @PostMapping("/customers")
    @ResponseStatus(HttpStatus.CREATED)
    Account signUp(@Valid @RequestBody SignUp form, HttpServletRequest request) {
        limits.countSignUp(request);
        return signUps.signUp(form.email(), form.name(), form.password(), languageOf(request));
    }

    @Operation(
            summary = "Buy with no account",
            description =
                    "The token sees only the orders made with it, and can buy nothing that is limited for each person.")
    @PermitAll
    @PostMapping("/guests")
    @ResponseStatus(HttpStatus.CREATED)
    Login admitGuest(@Valid @RequestBody GuestForm form, HttpServletRequest request) {
        limits.countGuest(request);
        return signUps.admitGuest(form.email(), languageOf(request));
    }

    @Operation(
            summary = "Choose the language of my mails",
            description = "At first it is the sign-up's Accept-Language.")
    @PutMapping("/me/language")
    Account chooseLanguage(Caller caller, @Valid @RequestBody LanguageChoice choice) {
        return admin.show(accounts.change(caller.id(), customer -> {
            customer.speak(choice.language());
            return customer;
        }));
    }

    @Operation(summary = "Show who is logged in")
    @GetMapping("/me")
    Account getAccount(Caller caller) {
        return admin.show(accounts.get(caller.id()));
    }

    @Operation(summary = "Change my password", description = "It ends my other sessions. 403 `wrong-credentials`")
    @PutMapping("/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changePassword(Caller caller, @Valid @RequestBody PasswordChange form, HttpServletRequest request) {

        Customer self = accounts.get(caller.id());
        if (self.isGuest()) {
            throw Customers.accountRequired("A guest has no password.");
        }
        String email = self.email();
        Accounts.Proof proof = limits.countFailedLogin(
                        request, email, () -> accounts.verify(email, form.currentPassword()))
                .orElseThrow(AccountController::wrongPassword);
        String hash = accounts.hash(form.password());
        Optional<Customer> changed = accounts.whileStillTrue(proof, customer -> {
            customer.changePassword(hash);
            sessions.endAllBut(caller.id(), Tokens.of(request).orElseThrow());
            links.deletePasswordLinksOf(caller.id());
            return customer;
        });
        if (changed.isEmpty()) {
            throw wrongPassword();
        }
    }

    private static @Nullable String languageOf(HttpServletRequest request) {
        String tag = request.getLocale().toLanguageTag();
        return request.getHeader("Accept-Language") != null && tag.matches(LANGUAGE_TAG) ? tag : null;
    }

    /** Not 401, which tells a client that its session has ended. */
    private static Problem wrongPassword() {
        return new Problem(HttpStatus.FORBIDDEN, "wrong-credentials", "The current password is wrong.");
    }
}
