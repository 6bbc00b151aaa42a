package dev.hotcart.analytics.view;

import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Analytics admin")
class VisitorController {

    private final Visitors visitors;
    private final ShopCalendar calendar;

    VisitorController(Visitors visitors, ShopCalendar calendar) {
        this.visitors = visitors;
        this.calendar = calendar;
    }

    @Operation(
            summary = "Count unique visitors and views over some days",
            description =
                    "Up to 92 days, which is also how long a day is kept. Visitors have a standard error of 0.81%.")
    @GetMapping("/admin/visitors")
    Visitors.Visits countVisitors(
            @Parameter(description = "The whole shop unless given", schema = @Schema(type = "string"))
                    @RequestParam(required = false)
                    @Nullable
                    Long productId,
            @Parameter(
                            description = "The first day, the same as the last unless given",
                            schema = @Schema(type = "string", format = "date"))
                    @RequestParam(defaultValue = "")
                    String from,
            @Parameter(
                            description = "The last day, today unless given",
                            schema = @Schema(type = "string", format = "date"))
                    @RequestParam(defaultValue = "")
                    String to) {
        LocalDate last = calendar.parse("to", to);
        LocalDate first = from.isEmpty() ? last : calendar.parse("from", from);
        if (last.isBefore(first)) {
            throw Problem.invalid("to", "must not be before from");
        }
        if (ChronoUnit.DAYS.between(first, last) >= Visitors.DAYS_KEPT) {
            throw Problem.invalid("to", "must make a range of at most " + Visitors.DAYS_KEPT + " days");
        }
        return visitors.count(productId, first, last);
    }
}
