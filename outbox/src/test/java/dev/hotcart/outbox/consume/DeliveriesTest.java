package dev.hotcart.outbox.consume;

import static dev.hotcart.testkit.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotcart.common.monitoring.Traces;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.EventType;
import dev.hotcart.testkit.Answer;
import dev.hotcart.testkit.TestShop;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.json.JsonMapper;

class DeliveriesTest {
    @EventType("test.fatal")
    record Fatal(String label) {}

    private final TestShop shop = TestShop.shared();
    private final List<String> applied = new ArrayList<>();

    @Test
    void anEventThatKeepsKillingItsInstanceIsSetAsideAndItsNeighboursAreNot() {
        Subscription<Fatal> subscription = subscription();
        List<ConsumerRecord<String, String>> batch =
                List.of(recordOf(1, "before"), recordOf(2, "fatal"), recordOf(3, "after"));

        for (int death = 0; death < 3; death++) {
            assertThatThrownBy(() -> newInstance().deliver(subscription, batch)).isInstanceOf(OutOfMemoryError.class);
        }
        newInstance().deliver(subscription, batch);

        assertThat(applied).containsExactly("before", "after");
        Answer letter = shop.admin().get("/admin/dead-letters");
        assertThat(letter.text("/items/0/error")).contains("An instance died");
        shop.admin().delete("/admin/dead-letters/" + letter.text("/items/0/id")).expect(204);
    }

    private Deliveries newInstance() {
        return new Deliveries(shop.bean(0, DeadLetters.class), shop.bean(0, JdbcTemplate.class));
    }

    private Subscription<Fatal> subscription() {
        EventConsumer<Fatal> consumer = new EventConsumer<>("fatal", List.of(Fatal.class), events -> {
            List<String> labels =
                    events.stream().map(event -> event.data().label()).toList();
            if (labels.contains("fatal")) {
                throw new OutOfMemoryError("Stands for a crash");
            }
            applied.addAll(labels);
        });
        return new Subscription<>(
                consumer,
                shop.bean(0, JsonMapper.class),
                shop.bean(0, AppliedEvents.class),
                shop.bean(0, Transactions.class),
                shop.bean(0, Traces.class));
    }

    private ConsumerRecord<String, String> recordOf(int id, String label) {
        return new ConsumerRecord<>(
                shop.backends().topic("test").name(),
                0,
                id,
                "k",
                json(
                        "{'id':'%d','type':'test.fatal','schemaVersion':1,'key':'k','version':1,'occurredAt':'2030-01-01T00:00:00Z','data':{'label':'%s'}}",
                        id, label));
    }
}
