package dev.hotcart.shopper.checkin;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Shop;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shopper")
class CheckInController {

    record CheckInCalendar(
            @Schema(description = "Days in a row, up to today or yesterday")
            int streak,

            boolean checkedInToday,
            @Schema(type = "string", example = "2030-01") YearMonth month,
            List<LocalDate> days) {}

    private final CheckIns checkIns;
    private final Shop shop;
    private final Clock clock;

    CheckInController(CheckIns checkIns, Shop shop, Clock clock) {
        this.checkIns = checkIns;
        this.shop = shop;
        this.clock = clock;
    }

    @Operation(summary = "Check in for today", description = "A second check-in on one day changes nothing.")
    @PostMapping("/me/check-ins")
    CheckInCalendar checkIn(Caller caller) {
        checkIns.checkIn(caller.id(), clock.instant());
        return getCheckIns(caller, null);
    }

    @Operation(summary = "Show the streak, and a month's check-ins")
    @GetMapping("/me/check-ins")
    CheckInCalendar getCheckIns(
            Caller caller,
            @Parameter(description = "Such as 2030-01; this month unless given", schema = @Schema(type = "string"))
                    @RequestParam(required = false)
                    @Nullable
                    YearMonth month) {
        LocalDate today = shop.dayOf(clock.instant());
        YearMonth shown = requireNonNullElse(month, YearMonth.from(today));
        Attendance attendance = checkIns.of(caller.id());
        return new CheckInCalendar(
                attendance.streakOn(today), attendance.includes(today), shown, attendance.daysIn(shown));
    }
}
