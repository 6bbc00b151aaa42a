package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.ScratchStack;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/** Another client of MySQL keeps one SKU's stock row locked, and five people want that SKU. */
final class StuckSku implements Pressure {

    private final ScratchStack stack;
    private final String sku;
    private final List<ShopClient> customers;

    StuckSku(Stage stage) {
        stack = stage.database.stack();
        sku = stage.newSku();
        customers = stage.newCustomers(5);
    }

    @Override
    public Findings apply(Callers callers) {
        try (Connection stranger = stack.connect();
                PreparedStatement lock = stranger.prepareStatement("SELECT 1 FROM stock WHERE sku = ? FOR UPDATE")) {
            stranger.setAutoCommit(false);
            lock.setString(1, sku);
            lock.execute();
            callers.start(customers.size(), Duration.ZERO, number -> Stage.order(customers.get(number), List.of(sku)));
            Await.elapsed(LENGTH);
            return Findings.NONE;
        } catch (SQLException e) {
            throw new LoadTestException("Cannot lock the stock row: " + e.getMessage(), e);
        }
    }
}
