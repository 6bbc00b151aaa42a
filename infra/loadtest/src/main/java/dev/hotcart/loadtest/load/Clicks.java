package dev.hotcart.loadtest.load;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** What the buyers of a flash sale were told: an order's id, or {@link #SOLD_OUT}. */
final class Clicks {

    static final String SOLD_OUT = "sold-out";

    private final Map<String, Set<String>> answersByBuyer = new ConcurrentHashMap<>();
    private final Map<String, Long> retriesByBuyer = new ConcurrentHashMap<>();

    void answered(String buyer, String answer) {
        answersByBuyer
                .computeIfAbsent(buyer, _ -> ConcurrentHashMap.newKeySet())
                .add(answer);
    }

    void retried(String buyer) {
        retriesByBuyer.merge(buyer, 1L, Long::sum);
    }

    long orders() {
        return answersByBuyer.values().stream()
                .flatMap(Set::stream)
                .filter(answer -> !answer.equals(SOLD_OUT))
                .distinct()
                .count();
    }

    long soldOutBuyers() {
        return answersByBuyer.values().stream().filter(Set.of(SOLD_OUT)::equals).count();
    }

    List<String> contradictions() {
        return answersByBuyer.entrySet().stream()
                .filter(buyer -> buyer.getValue().size() > 1)
                .map(buyer -> "customer %s got %s".formatted(buyer.getKey(), new TreeSet<>(buyer.getValue())))
                .toList();
    }

    long retries() {
        return retriesByBuyer.values().stream().mapToLong(Long::longValue).sum();
    }

    int buyersWhoRetried() {
        return retriesByBuyer.size();
    }
}
