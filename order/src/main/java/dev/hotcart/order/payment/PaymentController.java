package dev.hotcart.order.payment;

import static io.swagger.v3.oas.annotations.enums.ParameterIn.HEADER;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.RequestBodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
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
    record RefundNotice(@NotBlank @Size(max = 255) String paymentId) {}

    private final WebhookVerifier verifier;
    private final RequestBodies bodies;
    private final Payments payments;
    private final Refunds refunds;

    PaymentController(WebhookVerifier verifier, RequestBodies bodies, Payments payments, Refunds refunds) {
        this.verifier = verifier;
        this.bodies = bodies;
        this.payments = payments;
        this.refunds = refunds;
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
    @PostMapping("/webhooks/payments")
    void receivePaymentCallback(HttpServletRequest servletRequest) throws IOException {
        HttpInputMessage request = new ServletServerHttpRequest(servletRequest);
        byte[] body = bodies.read(request);
        verifier.verify(body, request.getHeaders());
        switch (bodies.parseValid(body, Callback.class).type()) {
            case "payment.succeeded" ->
                payments.receive(bodies.parseValid(body, PaymentSucceeded.class).data());
            case "refund.succeeded" ->
                refunds.settle(
                        bodies.parseValid(body, RefundSucceeded.class).data().paymentId());
            default -> {
                // Acknowledged, or the provider would send it again for days.
            }
        }
    }

    @Operation(summary = "List refunds, newest payment first")
    @GetMapping("/admin/refunds")
    Page<Refund> listRefunds(@RequestParam(required = false) @Nullable RefundStatus status, @Valid Paging paging) {
        return refunds.list(status == null ? List.of(RefundStatus.values()) : List.of(status), paging);
    }
}
