package dev.hotcart.aftersale.invoice;

import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.format.annotation.DateTimeFormat;

@ParameterObject
record Period(
        @Parameter(description = "The first day, in the shop's zone", example = "2030-01-01")
        @NotNull
        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE)
        LocalDate from,

        @Parameter(description = "The last day, which counts too", example = "2030-03-31")
        @NotNull
        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE)
        LocalDate to) {
    private static final int LAST_YEAR = 9999;

    Period checked() {
        if (to.isBefore(from)) {
            throw Problem.invalid("to", "must not be before from");
        }
        if (from.getYear() < 1 || to.getYear() > LAST_YEAR) {
            throw Problem.invalid(from.getYear() < 1 ? "from" : "to", "must have a year from 1 to " + LAST_YEAR);
        }
        return this;
    }
}
