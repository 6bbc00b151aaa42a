package dev.hotcart.loadtest.drill.rig;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.loadtest.drill.rig.MysqlTap.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class MysqlTapTest {

    @Test
    void aBatchLastsFromItsOrdersToTheEndOfItsTransaction() {
        assertThat(batchesAt("SELECT 'MUG-HOT'", orderFor("MUG" + MysqlTap.HOT_SUFFIX), "COMMIT", "SELECT 1"))
                .containsExactly(Batch.NONE, Batch.BUYERS, Batch.BUYERS, Batch.NONE);
    }

    @Test
    void aDrawsBatchIsNotTakenForOneThatBuyersWaitFor() {
        assertThat(batchesAt(orderFor("SHOE" + MysqlTap.DRAW_SUFFIX), "ROLLBACK", orderFor("MUG-QUIET")))
                .containsExactly(Batch.WINNERS, Batch.WINNERS, Batch.NONE);
    }

    private static String orderFor(String sku) {
        return "INSERT INTO order_line (sku) VALUES ('%s')".formatted(sku);
    }

    private static List<Batch> batchesAt(String... statements) {
        var tap = new MysqlTap();
        List<Batch> seen = new ArrayList<>();
        tap.listen(statement -> {
            seen.add(statement.batch());
            return false;
        });
        Predicate<String> cutsAfter = tap.onConnectionOf("shop-1");
        assertThat(statements).noneMatch(cutsAfter);
        return seen;
    }
}
