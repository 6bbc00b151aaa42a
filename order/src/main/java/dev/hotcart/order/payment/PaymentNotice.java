package dev.hotcart.order.payment;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Amount;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Optional;

/** The provider's word that it has taken money. {@code orderId} is text, because it may name no order at all. */
@JsonIgnoreProperties(ignoreUnknown = true)
record PaymentNotice(
        @NotBlank @Size(max = 255) String paymentId,
        @NotNull @Size(max = 255) String orderId,
        @NotNull @Amount Long amount,
        @NotBlank @Size(max = 16) String currency) {

    Optional<Long> numericOrderId() {
        try {
            return Optional.of(Long.valueOf(orderId));
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }
}
