package dev.hotcart.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Item;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ControlRoomTest extends InBrowser {

    private static final String REFUNDS = "[aria-label='Refunds due']";
    private static final String BACKLOG = "[aria-label='Outbox backlog']";

    /** Counts the stretches of the canvas in which there is something blue. */
    private static final String PIECES_OF_LINE = """
            const canvas = document.querySelector(arguments[0] + " canvas");
            const isBlue = (x) => canvas.getContext("2d").getImageData(x, 0, 1, canvas.height).data
              .some((red, i, pixels) => i % 4 === 0 && pixels[i + 3] > 100 && pixels[i + 2] - red > 100);
            const columns = Array.from({ length: canvas.width }, (_, x) => isBlue(x));
            return columns.filter((blue, x) => blue && !columns[x - 1]).length;
            """;

    @Test
    void everyRefundDueCanBeReachedAndSettled() {
        Client ada = shop.newCustomer();
        Item item = shop.newItem(1250, 1);
        List<String> orders =
                Stream.generate(() -> payTooLate(ada, item)).limit(11).toList();
        String oldest = orders.getFirst();
        browser.openAs(shop.admin(), "/control");

        browser.press("Show more");

        browser.eventually(() -> assertThat(browser.text(REFUNDS))
                .containsPattern(
                        oldest + " \\w+ \\d+, \\d+, \\d+:\\d\\d .M The shop Order cancelled \\S+ \\$12.50 Due"));
        browser.press("Mark as sent: order " + oldest);
        browser.confirm("Yes, mark as sent");
        assertThat(shop.admin().get("/admin/refunds?orderId=" + oldest).text("/items/0/status"))
                .isEqualTo("SETTLED");
        assertThat(browser.text(REFUNDS)).doesNotContain(oldest);
    }

    @Test
    void aDeadLetterCanBeDiscarded() {
        shop.backends().sql().sql("""
                INSERT INTO outbox_dead_letter (consumer, topic, payload, payload_hash, error, failed_at)
                VALUES ('inbox', 'orders', '{', RANDOM_BYTES(32), 'It is not JSON', NOW())""").update();
        browser.openAs(shop.admin(), "/control");
        browser.sees("[aria-label='Dead letters']", "It is not JSON");

        browser.press("Discard");
        browser.confirm("Yes, discard");

        assertThat(shop.admin().get("/admin/dead-letters").at("/items")).isEmpty();
    }

    @Test
    void anOutageLeavesAGapInTheCharts() {
        browser.openAs(shop.admin(), "/control");
        browser.eventually(
                () -> assertThat(browser.run(PIECES_OF_LINE, BACKLOG)).isEqualTo(1L));

        network.fail("GET /admin/pulse");
        browser.sees("main", "The charts are paused", "Events waiting for Kafka –");
        network.heal();

        browser.eventually(
                () -> assertThat((Long) browser.run(PIECES_OF_LINE, BACKLOG)).isGreaterThan(1));
    }

    @Test
    void visitorsAreCalledAnEstimateAndNeverExceedViews() {
        browser.openAs(shop.admin(), "/drops");
        network.answer("GET /admin/visitors", "{uniqueVisitors: 1512, views: 1500}");

        browser.open("/control");

        browser.sees("[aria-label='Visitors today']", "Unique, an estimate 1,500 Product views 1,500");
    }

    @Test
    void swaggerUiWorksBesideTheConsole() {
        browser.driver().get(shop.visitor().urls().apply(0) + "/docs");

        // Of a list this long it draws only the rows in view.
        browser.sees("#swagger-ui", "follow one apron", "/api/v1/admin/active-customers");
    }

    private static String payTooLate(Client customer, Item item) {
        String order = customer.order(item, 1).expect(201).id();
        customer.cancel(order).expect(200);
        customer.pay(order).expect(200);
        return order;
    }
}
