package dev.hotcart.analytics.bestseller;

import dev.hotcart.analytics.calendar.PeriodQuery;
import dev.hotcart.analytics.calendar.ShopCalendar;
import dev.hotcart.analytics.leaderboard.Selection;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Sku;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Leaderboards")
class BestSellerController {

    private final BestSellers bestSellers;
    private final ShopCalendar calendar;

    BestSellerController(BestSellers bestSellers, ShopCalendar calendar) {
        this.bestSellers = bestSellers;
        this.calendar = calendar;
    }

    @Operation(
            summary = "List the best sellers of a day, an ISO week or all time",
            description =
                    "Units paid for in the period, less those refunded since. Ties are in the order of their SKUs.")
    @PermitAll
    @GetMapping("/leaderboards/best-sellers")
    Page<BestSellers.BestSeller> listBestSellers(PeriodQuery query, @Valid Paging paging) {
        return paging.toPage(
                bestSellers.read(query.resolve(calendar), Selection.of(paging)), BestSellers.BestSeller::rank);
    }

    @Operation(summary = "Show a SKU's rank among the best sellers", description = "404 `not-ranked`")
    @PermitAll
    @GetMapping("/leaderboards/best-sellers/rank")
    BestSellers.BestSeller getBestSellerRank(
            @Parameter(example = "APRON-SAND") @RequestParam @Sku String sku, PeriodQuery query) {
        return bestSellers.read(query.resolve(calendar), new Selection.Member(sku)).stream()
                .findFirst()
                .orElseThrow(() -> Selection.notRanked("SKU"));
    }
}
