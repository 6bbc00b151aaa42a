package dev.hotcart.shopper.viewed;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.shopper.card.ProductCard;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shopper")
class RecentlyViewedController {

    private final ViewLists lists;
    private final Catalog catalog;

    RecentlyViewedController(ViewLists lists, Catalog catalog) {
        this.lists = lists;
        this.catalog = catalog;
    }

    @Operation(
            summary = "List the last 50 products viewed, newest first",
            description = "All on one page, unless a limit is given.")
    @GetMapping("/me/recently-viewed")
    Page<ProductCard> listRecentlyViewed(Caller caller, @Valid Paging paging) {
        return new Paging(requireNonNullElse(paging.limit(), ViewLists.LENGTH), paging.cursor())
                .byPosition(lists.productsOf(caller.id()))
                .map(id -> ProductCard.of(id, catalog));
    }
}
