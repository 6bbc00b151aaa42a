package dev.hotcart.inventory.store;

import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
class Store {

    @Schema(name = "Store")
    record Details(@AsString long id, String name, double lat, double lon) {}

    @Id
    private long id;

    private String name;
    private double lat;
    private double lon;

    protected Store() {}

    Store(Details details) {
        this.id = details.id();
        this.name = details.name();
        this.lat = details.lat();
        this.lon = details.lon();
    }

    Details details() {
        return new Details(id, name, lat, lon);
    }
}
