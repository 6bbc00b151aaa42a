package dev.hotcart.labs.rig;

import java.util.Optional;

/** One instance of a shop, as a reader of its catalog and an admin see it. */
public interface Prices {
    /** Empty if there is no such product. */
    Optional<Long> read(long productId);

    void change(long productId, long price);
}
