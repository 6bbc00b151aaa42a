package dev.hotcart.analytics.active;

import dev.hotcart.analytics.calendar.ShopCalendar;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Analytics admin")
class ActiveCustomerController {

    private final ActiveCustomers active;
    private final ShopCalendar calendar;

    ActiveCustomerController(ActiveCustomers active, ShopCalendar calendar) {
        this.active = active;
        this.calendar = calendar;
    }

    @Operation(
            summary = "Count the customers who were active on a day, and in its month",
            description = "A customer is active when they make any request while logged in.")
    @GetMapping("/admin/active-customers")
    ActiveCustomers.Activity countActiveCustomers(
            @Parameter(description = "Today unless given", schema = @Schema(type = "string", format = "date"))
                    @RequestParam(defaultValue = "")
                    String date) {
        return active.count(calendar.parse("date", date));
    }
}
