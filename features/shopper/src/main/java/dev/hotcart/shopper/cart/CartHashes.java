package dev.hotcart.shopper.cart;

import dev.hotcart.common.Problem;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.redis.LuaScript;
import dev.hotcart.redis.Redis;
import dev.hotcart.shopper.CustomerKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Repository;

/** One Hash for each cart. Every script answers the cart as it has left it. */
@Repository
class CartHashes implements CustomerKeys {

    private static final int MAX_LINES = 200;
    private static final int MAX_OPEN_CHECKOUTS = 5;
    private static final Duration IDLE_LIFETIME = Duration.ofDays(30);

    /** For this long, a second device that checks out an emptied cart is told of the order. */
    private static final Duration EMPTIED_LIFETIME = Duration.ofMinutes(10);

    private static final LuaScript<List<String>> READ = script("read.lua");
    private static final LuaScript<List<String>> SET_LINE = script("set-line.lua");
    private static final LuaScript<List<String>> BEGIN_CHECKOUT = script("begin-checkout.lua");
    private static final LuaScript<List<String>> TAKE_OUT = script("take-out.lua");

    private final Redis redis;

    CartHashes(Redis redis) {
        this.redis = redis;
    }

    StoredCart read(long customerId) {
        return run(READ, customerId);
    }

    StoredCart setLine(long customerId, String sku, int quantity) {
        StoredCart cart = run(
                SET_LINE,
                customerId,
                StoredCart.fieldOf(sku),
                quantity,
                UUID.randomUUID(),
                MAX_LINES,
                IDLE_LIFETIME.toSeconds());
        if (quantity > 0 && !cart.quantities().containsKey(sku)) {
            throw Problem.conflict("cart-full", "A cart holds " + MAX_LINES + " lines at most.")
                    .with("limit", MAX_LINES);
        }
        return cart;
    }

    StoredCart beginCheckout(long customerId) {
        return run(BEGIN_CHECKOUT, customerId, MAX_OPEN_CHECKOUTS);
    }

    /** Takes out what the order of this revision bought. A repeat changes nothing. */
    StoredCart takeOut(UUID revision, OrderDetails order) {
        List<Object> arguments = new ArrayList<>(List.of(revision, UUID.randomUUID(), EMPTIED_LIFETIME.toSeconds()));
        order.lines().forEach(line -> arguments.addAll(List.of(StoredCart.fieldOf(line.sku()), line.quantity())));
        return run(TAKE_OUT, order.customerId(), arguments.toArray());
    }

    @Override
    public List<String> keysOf(long customerId) {
        return List.of(keyOf(customerId));
    }

    private StoredCart run(LuaScript<List<String>> script, long customerId, Object... arguments) {
        return StoredCart.parse(redis.run(script, LuaScript.Call.on(keyOf(customerId), arguments)));
    }

    private static String keyOf(long customerId) {
        return "shopper:v1:cart:" + customerId;
    }

    private static LuaScript<List<String>> script(String file) {
        return LuaScript.answeringStrings(CartHashes.class, file);
    }
}
