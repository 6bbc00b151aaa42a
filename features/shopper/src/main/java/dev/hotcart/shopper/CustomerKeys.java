package dev.hotcart.shopper;

import java.util.List;

/** A part of this module that keeps Redis keys for each customer, which go when they are erased. */
public interface CustomerKeys {
    List<String> keysOf(long customerId);
}
