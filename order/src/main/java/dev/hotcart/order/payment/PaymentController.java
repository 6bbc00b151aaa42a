package dev.hotcart.order.payment;

import static io.swagger.v3.oas.annotations.enums.ParameterIn.HEADER;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.web.RequestBodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Payments")
class PaymentController {

    /** Unlike other bodies, these may hold unknown fields: a provider's new field must not cost a payment. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    record Callback(@NotBlank String type) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    @Schema(
            example =
                    "{\"type\":\"payment.succeeded\",\"data\":{\"paymentId\":\"pay_1\",\"orderId\":\"1\",\"amount\":2400,\"currency\":\"USD\"}}")
    record PaymentSucceeded(
            @Schema(allowableValues = "payment.succeeded") @NotNull
            String type,

            @NotNull @Valid PaymentNotice data) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record RefundSucceeded(
            @Schema(allowableValues = "refund.succeeded") @NotNull
            String type,

            @NotNull @Valid RefundNotice data) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record RefundNotice(
            @NotBlank @Size(max = 255) String paymentId,

            @Schema(
                    type = "string",
                    description = "The refund's, from refund.due. Without it, the oldest that is due is meant")
            @Nullable
            Object id) {

        /** Of any type, because a provider may put an id of its own there, such as re_1. */
        Optional<Long> numericId() {
            try {
                return Optional.of(Long.valueOf(String.valueOf(id)));
            } catch (NumberFormatException _) {
                return Optional.empty();
            }
        }
    }

    private final WebhookVerifier verifier;
    private final RequestBodies bodies;
    private final Payments payments;
    private final Settlements settlements;
    private final MoneyReader reader;

    PaymentController(
            WebhookVerifier verifier,
            RequestBodies bodies,
            Payments payments,
            Settlements settlements,
            MoneyReader reader) {
        this.verifier = verifier;
        this.bodies = bodies;
        this.payments = payments;
        this.settlements = settlements;
        this.reader = reader;
    }

    @Operation(
            summary = "Receive the payment provider's signed callback",
            description =
                    "Takes `payment.succeeded` and `refund.succeeded`, signed as Standard Webhooks says, and ignores other types. 401 `invalid-signature`; 409 `no-refund-due`",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content =
                                    @Content(
                                            schema = @Schema(oneOf = {PaymentSucceeded.class, RefundSucceeded.class}))))
    @Parameter(
            in = HEADER,
            name = "webhook-id",
            required = true,
            schema = @Schema(type = "string"),
            description = "The message's id")
    @Parameter(
            in = HEADER,
            name = "webhook-timestamp",
            required = true,
            schema = @Schema(type = "string"),
            description = "Seconds since 1970, within 5 minutes of now")
    @Parameter(
            in = HEADER,
            name = "webhook-signature",
            required = true,
            schema = @Schema(type = "string"),
            description = "`v1,` and the HMAC-SHA256 of `id.timestamp.body` in base64")
    @PermitAll
    @PostMapping("/webhooks/payments")
    void receivePaymentCallback(HttpServletRequest servletRequest) throws IOException {

        byte[] body = bodies.read(servletRequest);
        verifier.verify(body, new ServletServerHttpRequest(servletRequest).getHeaders());
        switch (bodies.parse(body, Callback.class).type()) {
            case "payment.succeeded" ->
                payments.receive(bodies.parse(body, PaymentSucceeded.class).data());
            case "refund.succeeded" -> {
                RefundNotice notice = bodies.parse(body, RefundSucceeded.class).data();
                settlements.byWebhook(notice.paymentId(), notice.numericId(), servletRequest.getHeader("webhook-id"));
            }
            default -> {
                // Acknowledged, or the provider would send it again for days.
            }
        }
    }

    @Operation(summary = "List payments, newest first")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/payments")
    Page<MoneyReader.PaymentDetails> listPayments(
            @RequestParam(required = false) @Nullable String orderId, @Valid Paging paging) {
        return reader.payments(orderId, paging);
    }

    @Operation(summary = "Show a payment")
    @RolesAllowed("SUPPORT")
    @GetMapping("/admin/payments/{id}")
    MoneyReader.PaymentDetails getPayment(@PathVariable long id) {
        return reader.payment(id);
    }
}
