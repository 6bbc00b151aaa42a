package dev.hotcart.order.lifecycle;

import dev.hotcart.order.OrderStatus;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** Which orders to list. What is null does not matter. */
@ParameterObject
public record OrderFilter(
        @Nullable OrderStatus status,

        @Parameter(schema = @Schema(type = "string")) @Nullable
        Long customerId,

        @Parameter(description = "Placed at this time or later") @Nullable
        Instant from,

        @Parameter(description = "Placed before this time") @Nullable
        Instant to) {}
