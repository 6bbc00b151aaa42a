package dev.hotcart.analytics.view;

import dev.hotcart.analytics.calendar.PeriodQuery;
import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.analytics.leaderboard.Selection;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Leaderboards")
class MostViewedController {

    private final MostViewed mostViewed;
    private final ShopCalendar calendar;

    MostViewedController(MostViewed mostViewed, ShopCalendar calendar) {
        this.mostViewed = mostViewed;
        this.calendar = calendar;
    }

    @Operation(
            summary = "List the most viewed products of a day, an ISO week or all time",
            description = "Ties are in the order of their ids, as text.")
    @PermitAll
    @GetMapping("/leaderboards/most-viewed")
    Page<MostViewed.ViewedProduct> listMostViewed(PeriodQuery query, @Valid Paging paging) {
        return paging.toPage(
                mostViewed.read(query.resolve(calendar), Selection.of(paging)), MostViewed.ViewedProduct::rank);
    }

    @Operation(summary = "Show a product's rank among the most viewed", description = "404 `not-ranked`")
    @PermitAll
    @GetMapping("/leaderboards/most-viewed/rank")
    MostViewed.ViewedProduct getMostViewedRank(
            @Parameter(schema = @Schema(type = "string")) @RequestParam long productId, PeriodQuery query) {
        return mostViewed.read(query.resolve(calendar), new Selection.Member(Long.toString(productId))).stream()
                .findFirst()
                .orElseThrow(() -> Selection.notRanked("product"));
    }
}
