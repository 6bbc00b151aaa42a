package dev.hotcart.customer.session;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.GuestLoggedIn;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.security.RateLimits;
import dev.hotcart.customer.security.Tokens;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Customers")
class SessionController {

    record Credentials(
            @Schema(example = "admin@example.com") @NotBlank @Size(max = 300)
            String email,

            @Schema(example = "hotcart-demo") @NotEmpty String password) {

        @Override
        public String toString() {
            return email;
        }
    }

    private final Accounts accounts;
    private final Sessions sessions;
    private final RateLimits limits;
    private final ApplicationEventPublisher listeners;

    SessionController(Accounts accounts, Sessions sessions, RateLimits limits, ApplicationEventPublisher listeners) {
        this.listeners = listeners;
        this.accounts = accounts;
        this.sessions = sessions;
        this.limits = limits;
    }

    @Operation(
            summary = "Log in",
            description =
                    "Paste the token into Authorize. Sent with a guest's token, it keeps that guest's cart. 401 `wrong-credentials`; 403 `blocked`")
    @PermitAll
    @PostMapping("/sessions")
    @ResponseStatus(HttpStatus.CREATED)
    Login logIn(@Valid @RequestBody Credentials credentials, HttpServletRequest request) {
        String email = Accounts.normalize(credentials.email());
        List<Login> logins = limits.countFailedLogin(
                        request, email, () -> accounts.verify(email, credentials.password()))
                .flatMap(proof -> accounts.whileStillTrue(proof, customer -> {
                    if (customer.isBarred()) {
                        throw new Problem(HttpStatus.FORBIDDEN, "blocked", "The shop has blocked this account.");
                    }
                    return sessions.start(List.of(customer.id()));
                }))
                .orElseThrow(() -> new Problem(
                        HttpStatus.UNAUTHORIZED, "wrong-credentials", "The email address or the password is wrong."));
        sessions.preload(logins);
        Tokens.of(request)
                .flatMap(token -> Caller.of(request).flatMap(_ -> sessions.find(token)))
                .map(Session::customerId)
                .filter(id -> accounts.get(id).isGuest())
                .ifPresent(guestId -> listeners.publishEvent(
                        new GuestLoggedIn(guestId, logins.getFirst().customerId())));
        return logins.getFirst();
    }

    @Operation(summary = "Log out")
    @DeleteMapping("/sessions/current")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void logOut(Caller caller, HttpServletRequest request) {
        sessions.end(caller.id(), Tokens.of(request).orElseThrow());
    }
}
