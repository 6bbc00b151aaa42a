package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.customer.Customers;
import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.TestShop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmUpTest {

    private final TestShop shop = TestShop.shared();

    @Test
    void theStandInsTokenIsGoodOnOneInstanceWhileItIsLentAndHasNoRole() {
        List<Client> lent = new ArrayList<>();

        shop.bean(0, Customers.class).asStandIn(token -> {
            Client standIn = shop.visitor().as("0", token).on(0);
            lent.add(standIn);
            standIn.get("/orders").expect(200);
            standIn.get("/admin/audit").expect(403);
            standIn.on(1).get("/orders").expect(401);
        });

        lent.getFirst().get("/orders").expect(401);
    }

    @Test
    void itLeavesNoRowBehind() {
        var sql = shop.backends().sql();
        List<String> tables = sql.sql("""
                        SELECT table_name FROM information_schema.columns
                        WHERE table_schema = DATABASE() AND column_name = 'customer_id'""").query((row, _) -> row.getString(1)).list();

        assertThat(tables)
                .contains("orders")
                .allSatisfy(table -> assertThat(sql.sql("SELECT * FROM " + table + " WHERE customer_id = ?")
                                .param(Customers.STAND_IN_ID)
                                .query()
                                .listOfRows())
                        .isEmpty());
    }
}
