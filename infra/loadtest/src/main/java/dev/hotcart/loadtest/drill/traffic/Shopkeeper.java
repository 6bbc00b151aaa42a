package dev.hotcart.loadtest.drill.traffic;

import dev.hotcart.loadtest.drill.history.Request;
import java.util.random.RandomGenerator;

/** The admin, who makes one edit at a time. No price is used twice, so an order shows which one it saw. */
final class Shopkeeper {

    private static final int PLENTY = 8_000;
    private static final int FEW = 6;

    private final Shelf shelf;
    private final Sender sender;
    private final RandomGenerator random;
    private long lastPrice = 1_000;

    Shopkeeper(Shelf shelf, Sender sender, RandomGenerator random) {
        this.shelf = shelf;
        this.sender = sender;
        this.random = random;
    }

    void openShop() {
        for (Shelf.Item item : shelf.items()) {
            reprice(item);
            restock(item, item.equals(shelf.scarce()) ? FEW : PLENTY);
        }
    }

    void edit(boolean duringFault) {
        switch (random.nextInt(6)) {
            case 0 -> reprice(shelf.hot());
            case 1 -> reprice(shelf.scarce());
            case 2 -> reprice(duringFault ? shelf.quiet() : shelf.hot());
            case 3 -> restock(random.nextBoolean() ? shelf.scarce() : shelf.hot(), -1);
            default -> restock(shelf.scarce(), random.nextInt(1, 4));
        }
    }

    private void reprice(Shelf.Item item) {
        sender.untilServed(new Request.Reprice(item.productId(), item.sku(), ++lastPrice));
    }

    private void restock(Shelf.Item item, long delta) {
        sender.untilServed(new Request.Restock(shelf.newKey(), item.sku(), delta));
    }
}
