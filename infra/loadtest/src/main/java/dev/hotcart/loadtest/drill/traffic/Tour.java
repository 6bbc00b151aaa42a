package dev.hotcart.loadtest.drill.traffic;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Calls the features that buyers leave out, since each must work on every topology and after every fault. */
public final class Tour {

    private Tour() {}

    /** Returns the calls that failed. */
    public static List<String> failures(Admin admin, Shelf shelf) {
        ShopClient shop = admin.client();
        String productId = shelf.hot().productId();
        Stream<Answer> writes = Stream.of(shop.put("/me/wishlist/" + productId, Map.of()), shop.post("/me/check-ins"));
        Stream<Answer> reads = Stream.of(
                        "/products?q=drill",
                        "/categories",
                        "/drops",
                        "/cart",
                        "/me/wishlist",
                        "/me/recently-viewed",
                        "/me/check-ins",
                        "/stores?lat=51.5&lon=0&radiusKm=50",
                        "/leaderboards/best-sellers?period=week",
                        "/leaderboards/most-viewed?period=week",
                        "/admin/visitors",
                        "/admin/active-customers")
                .map(shop::get);
        return Stream.concat(writes, reads)
                .filter(answer -> !answer.succeeded())
                .map(Answer::toString)
                .toList();
    }
}
