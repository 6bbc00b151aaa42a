package dev.hotcart.analytics.calendar;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/** A period as a request names it. */
@ParameterObject
public record PeriodQuery(
        @Parameter(
                schema =
                        @Schema(
                                allowableValues = {"day", "week", "all"},
                                defaultValue = "day"))
        @Nullable
        String period,

        @Parameter(
                description = "A day of the period, today unless given",
                schema = @Schema(type = "string", format = "date"))
        @Nullable
        String date) {

    public Period resolve(ShopCalendar calendar) {
        LocalDate day = calendar.parse("date", date);
        return switch (requireNonNullElse(period, "")) {
            case "day", "" -> Period.day(day);
            case "week" -> Period.week(day);
            case "all" -> Period.ALL;
            default -> throw Problem.invalid("period", "must be day, week or all");
        };
    }
}
