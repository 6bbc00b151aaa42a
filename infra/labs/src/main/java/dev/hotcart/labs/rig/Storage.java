package dev.hotcart.labs.rig;

import java.util.List;

/** Where a way keeps its data. A lab sets the stage here, and counts the result, without asking the way itself. */
public interface Storage {
    String newSku(int units);

    long newProduct(long price);

    long available(String sku);

    /** The status of each order for this SKU, oldest first. */
    List<String> orders(String sku);

    /** How many different events about this SKU are in Kafka. */
    long events(String sku);

    /** How many still wait in MySQL. */
    long unsentEvents(String sku);

    /** What Redis has for this product, in words. */
    String cached(long productId);

    boolean isProductQuery(String sql);

    /** Rises by one for each reader who has got as far as it can while MySQL keeps product queries waiting. */
    long readersArrived();
}
