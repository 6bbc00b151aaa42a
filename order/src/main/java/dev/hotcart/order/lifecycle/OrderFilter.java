package dev.hotcart.order.lifecycle;

import dev.hotcart.common.Problem;
import dev.hotcart.order.OrderStatus;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Map;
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
        Instant to) {

    String toConditions(Map<String, Object> parameters) {
        if (from != null && to != null && to.isBefore(from)) {
            throw Problem.invalid("to", "must not be before from");
        }
        return condition("status = :", "status", status, parameters)
                + condition("customerId = :", "customerId", customerId, parameters)
                + condition("createdAt >= :", "since", from, parameters)
                + condition("createdAt < :", "until", to, parameters);
    }

    private static String condition(
            String comparison, String name, @Nullable Object value, Map<String, Object> parameters) {
        if (value == null) {
            return "";
        }
        parameters.put(name, value);
        return " and " + comparison + name;
    }
}
