package dev.hotcart.shopper;

import dev.hotcart.shopper.cart.Carts;
import dev.hotcart.shopper.checkin.CheckIns;
import dev.hotcart.shopper.wishlist.Wishlists;
import java.time.Instant;
import org.springframework.stereotype.Service;

/** Does in a customer's name what the customer could do. */
@Service
public class Shoppers {

    private final Carts carts;
    private final Wishlists wishlists;
    private final CheckIns checkIns;

    Shoppers(Carts carts, Wishlists wishlists, CheckIns checkIns) {
        this.carts = carts;
        this.wishlists = wishlists;
        this.checkIns = checkIns;
    }

    public void putInCart(long customerId, String sku, int quantity) {
        carts.setQuantity(customerId, sku, quantity);
    }

    public void wishFor(long customerId, long productId) {
        wishlists.add(customerId, productId);
    }

    public void checkIn(long customerId, Instant at) {
        checkIns.checkIn(customerId, at);
    }
}
