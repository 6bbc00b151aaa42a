package dev.hotcart.analytics.view;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds up views in memory. A visitor takes room once for each product and day, however often they look. */
final class ViewBuffer {

    private record ProductDay(long productId, LocalDate day) {}

    private static final class Count {
        private final Set<String> visitors = new HashSet<>();
        private long views;
    }

    private final int capacity;
    private Map<ProductDay, Count> counts = new HashMap<>();
    private int size;

    ViewBuffer(int capacity) {
        this.capacity = capacity;
    }

    /** Returns false if there is no room for the view. */
    synchronized boolean offer(long productId, LocalDate day, String visitor) {
        ProductDay key = new ProductDay(productId, day);
        Count count = size < capacity ? counts.computeIfAbsent(key, _ -> new Count()) : counts.get(key);
        if (count == null || (size == capacity && !count.visitors.contains(visitor))) {
            return false;
        }
        if (count.visitors.add(visitor)) {
            size++;
        }
        count.views++;
        return true;
    }

    List<Tally> drain() {
        List<Tally> tallies = new ArrayList<>();
        swap().forEach((key, count) -> tallies.add(new Tally(key.productId(), key.day(), count.views, count.visitors)));
        return tallies;
    }

    private synchronized Map<ProductDay, Count> swap() {
        Map<ProductDay, Count> full = counts;
        counts = new HashMap<>();
        size = 0;
        return full;
    }
}
