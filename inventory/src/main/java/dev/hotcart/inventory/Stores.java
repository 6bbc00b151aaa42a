package dev.hotcart.inventory;

import dev.hotcart.common.Problem;
import dev.hotcart.inventory.store.StoreRegister;
import org.springframework.stereotype.Service;

/** Pickup stores as other modules see them. */
@Service
public class Stores {

    private final StoreRegister register;

    Stores(StoreRegister register) {
        this.register = register;
    }

    public void open(String name, double lat, double lon) {
        register.open(name, lat, lon);
    }

    /** Refuses any other id with 422 {@code unknown-store}. It needs no Redis. */
    public void requireKnown(long id) {
        if (!register.has(id)) {
            throw Problem.unprocessable("unknown-store", "There is no store with this pickupStoreId.");
        }
    }
}
