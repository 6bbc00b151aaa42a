package dev.hotcart.shopper.viewed;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/** One customer's views that Redis has yet to get, newest first. In arrays, they fit in a kilobyte at their longest. */
final class LatestViews {

    private final long[] productIds = new long[ViewLists.LENGTH];
    private final long[] millis = new long[ViewLists.LENGTH];
    private int size;

    /** An earlier view of the product makes way for this one, or else the oldest of a full list does. */
    void add(long productId, Instant at) {
        int replaced = 0;
        while (replaced < Math.min(size, ViewLists.LENGTH - 1) && productIds[replaced] != productId) {
            replaced++;
        }
        System.arraycopy(productIds, 0, productIds, 1, replaced);
        System.arraycopy(millis, 0, millis, 1, replaced);
        productIds[0] = productId;
        millis[0] = at.toEpochMilli();
        size = Math.max(size, replaced + 1);
    }

    int size() {
        return size;
    }

    /** As merge.lua takes them. */
    List<String> toEntries() {
        return IntStream.range(0, size)
                .mapToObj(i -> millis[i] + ":" + productIds[i])
                .toList();
    }
}
