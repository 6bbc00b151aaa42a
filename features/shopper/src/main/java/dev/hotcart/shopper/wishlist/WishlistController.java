package dev.hotcart.shopper.wishlist;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.shopper.card.ProductCard;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Wishlist")
class WishlistController {

    record WishCount(@AsString long productId, long wishes) {}

    record ShareCode(String code) {}

    record Comparison(List<ProductCard> inCommon, List<ProductCard> onlyTheirs) {}

    private static final Paging FIRST_PAGE = new Paging(null, null);

    private final Wishlists wishlists;
    private final Catalog catalog;

    WishlistController(Wishlists wishlists, Catalog catalog) {
        this.wishlists = wishlists;
        this.catalog = catalog;
    }

    @Operation(summary = "List the products on the wishlist, newest product first")
    @GetMapping("/me/wishlist")
    Page<ProductCard> getWishlist(Caller caller, @Valid Paging paging) {
        List<Long> ids = newestFirst(wishlists.productsOf(caller.id()))
                .filter(id -> id < paging.beforeId())
                .toList();
        return paging.toPage(ids, id -> id).map(id -> ProductCard.of(id, catalog));
    }

    @Operation(summary = "Wish for a product", description = "Answers the wishlist's first page. 409 `wishlist-full`")
    @PutMapping("/me/wishlist/{productId}")
    Page<ProductCard> addWish(Caller caller, @PathVariable long productId) {
        wishlists.add(caller.id(), productId);
        return getWishlist(caller, FIRST_PAGE);
    }

    @Operation(summary = "Take a product off the wishlist", description = "Answers the wishlist's first page.")
    @DeleteMapping("/me/wishlist/{productId}")
    Page<ProductCard> removeWish(Caller caller, @PathVariable long productId) {
        wishlists.remove(caller.id(), productId);
        return getWishlist(caller, FIRST_PAGE);
    }

    @Operation(summary = "Count the customers who wish for a product")
    @PermitAll
    @GetMapping("/products/{id}/wishes")
    WishCount countWishes(@PathVariable long id) {
        return new WishCount(id, wishlists.wishesFor(id));
    }

    @Operation(
            summary = "Get a code that shows the wishlist to a friend",
            description = "The same until it is revoked.")
    @PostMapping("/me/wishlist/share")
    ShareCode shareWishlist(Caller caller) {
        return new ShareCode(wishlists.share(caller.id()));
    }

    @Operation(summary = "Revoke the wishlist's share code")
    @DeleteMapping("/me/wishlist/share")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unshareWishlist(Caller caller) {
        wishlists.unshare(caller.id());
    }

    /** SINTER and SDIFF would need both Sets in one Cluster slot. */
    @Operation(summary = "Compare a friend's wishlist with one's own")
    @GetMapping("/wishlists/{code}")
    Comparison compareWishlists(Caller caller, @PathVariable String code) {
        Set<Long> theirs = wishlists.productsSharedAs(code);
        Set<Long> mine = wishlists.productsOf(caller.id());
        return new Comparison(cards(theirs, mine::contains), cards(theirs, id -> !mine.contains(id)));
    }

    private List<ProductCard> cards(Set<Long> ids, Predicate<Long> wanted) {
        return newestFirst(ids)
                .filter(wanted)
                .map(id -> ProductCard.of(id, catalog))
                .toList();
    }

    private static Stream<Long> newestFirst(Set<Long> ids) {
        return ids.stream().sorted(Comparator.reverseOrder());
    }
}
