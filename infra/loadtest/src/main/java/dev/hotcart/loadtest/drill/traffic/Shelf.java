package dev.hotcart.loadtest.drill.traffic;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.rig.MysqlTap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/**
 * The products of one drill.
 *
 * @param prefix begins each SKU, key and payment id of the drill, and is the code of its coupon
 * @param hot is in most orders, and never runs out
 * @param scarce keeps selling out and coming back
 * @param quiet is edited only during a fault, so that no later edit makes up for a lost invalidation
 *
 */
public record Shelf(String prefix, Item hot, Item scarce, Item quiet) {

    public static final int PERCENT_OFF = 15;

    /** Few enough that the coupon keeps running out and coming back. */
    public static final int COUPON_USES = 20;

    public record Item(String productId, String sku) {}

    static Shelf create(Admin admin) {
        String prefix = "DRILL-" + UUID.randomUUID().toString().substring(0, 8);
        Function<String, Item> item =
                suffix -> new Item(admin.createProduct("Drill item", prefix + suffix, 1), prefix + suffix);

        admin.client()
                .post("/admin/coupons", Map.of("code", prefix, "percentOff", PERCENT_OFF, "maxUses", COUPON_USES))
                .orThrow();
        return new Shelf(prefix, item.apply(MysqlTap.HOT_SUFFIX), item.apply("-SCARCE"), item.apply("-QUIET"));
    }

    public List<Item> items() {
        return List.of(hot, scarce, quiet);
    }

    String newKey() {
        return prefix + "-" + UUID.randomUUID();
    }
}
