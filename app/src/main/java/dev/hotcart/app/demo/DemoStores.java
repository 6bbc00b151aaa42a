package dev.hotcart.app.demo;

import dev.hotcart.common.DemoData;
import dev.hotcart.inventory.Stores;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Pickup stores in and around London, where the API's examples search. */
@Component
@Profile("demo")
@Order(10)
class DemoStores implements DemoData {

    private final Stores stores;

    DemoStores(Stores stores) {
        this.stores = stores;
    }

    @Override
    public String name() {
        return "stores";
    }

    @Override
    public void create() {
        stores.open("Covent Garden", 51.5117, -0.1240);
        stores.open("Camden Town", 51.5390, -0.1426);
        stores.open("Richmond", 51.4613, -0.3037);
        stores.open("Brighton", 50.8225, -0.1372);
    }
}
