package dev.hotcart.stripe.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.common.Problem;
import dev.hotcart.common.web.RequestBodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Optional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Payments")
class StripeWebhookController {
    private final Optional<StripeEvents> events;
    private final RequestBodies bodies;

    StripeWebhookController(Optional<StripeEvents> events, RequestBodies bodies) {
        this.events = events;
        this.bodies = bodies;
    }

    @Operation(
            summary = "Receive Stripe's signed event",
            description =
                    "Takes the events of Checkout Sessions, refunds and disputes, and ignores others. 401 `invalid-signature`; 409 `no-provider`",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(type = "object"))))
    @PermitAll
    @PostMapping("/webhooks/stripe")
    void receiveStripeEvent(
            @RequestHeader(name = "Stripe-Signature", defaultValue = "") String signature, HttpServletRequest request)
            throws IOException {
        // Not 200, so that Stripe sends it again, perhaps to an instance that has the key.
        events.orElseThrow(() -> Problem.conflict("no-provider", "This shop has no Stripe key."))
                .receive(new String(bodies.read(request), UTF_8), signature);
    }
}
