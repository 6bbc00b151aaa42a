package dev.hotcart.order.placement;

import dev.hotcart.order.CheckoutRule;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Plays another instance, which changes a stock row just after a batch has read it. */
@Component
class Rival implements CheckoutRule {
    private final Set<String> wanted = ConcurrentHashMap.newKeySet();
    private final JdbcClient jdbc;

    Rival(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void winsTheNextRaceFor(String sku) {
        wanted.add(sku);
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        batch.stream()
                .flatMap(purchase -> purchase.basket().lines().stream())
                .map(line -> line.offer().sku())
                .filter(wanted::remove)
                .forEach(this::changeInAnotherTransaction);
        return UNCONCERNED;
    }

    private void changeInAnotherTransaction(String sku) {
        CompletableFuture.runAsync(() -> jdbc.sql("UPDATE stock SET version = version + 1 WHERE sku = ?")
                        .param(sku)
                        .update())
                .join();
    }
}
