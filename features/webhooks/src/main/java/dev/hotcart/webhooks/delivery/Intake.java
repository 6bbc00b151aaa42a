package dev.hotcart.webhooks.delivery;

import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.EventTap;
import dev.hotcart.webhooks.endpoint.Endpoint;
import dev.hotcart.webhooks.endpoint.EndpointTable;
import java.util.List;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Makes a delivery of each event for each webhook that wants it. */
@Component
class Intake implements EventTap {
    private final EndpointTable endpoints;
    private final EventTable events;
    private final DeliveryTable deliveries;
    private final Courier courier;
    private final Transactions transactions;
    private final JsonMapper json;

    Intake(
            EndpointTable endpoints,
            EventTable events,
            DeliveryTable deliveries,
            Courier courier,
            Transactions transactions,
            JsonMapper json) {
        this.endpoints = endpoints;
        this.events = events;
        this.deliveries = deliveries;
        this.courier = courier;
        this.transactions = transactions;
        this.json = json;
    }

    @Override
    public void accept(List<String> payloads) {
        List<Endpoint> all = endpoints.all();
        if (all.isEmpty()) {
            return;
        }
        List<EventTable.Row> read = payloads.stream().map(this::read).toList();
        keep(read, all);
        // While Kafka was down, events from before an erasure waited in the outbox, where the erasure did not reach
        // them.
        for (EventTable.Row event : read) {
            if (event.type().equals(EventTable.ERASED) && event.customerId() != null) {
                events.erase(event.customerId());
            }
        }
    }

    private void keep(List<EventTable.Row> read, List<Endpoint> all) {
        List<EventTable.Row> wanted = read.stream()
                .filter(event -> all.stream().anyMatch(endpoint -> endpoint.wants(event.type())))
                .toList();
        if (wanted.isEmpty()) {
            return;
        }
        transactions.run(() -> {
            events.insertIfNew(wanted);
            all.forEach(endpoint -> owe(endpoint, wanted));
        });
    }

    private void owe(Endpoint endpoint, List<EventTable.Row> offered) {
        List<EventTable.Row> its =
                offered.stream().filter(event -> endpoint.wants(event.type())).toList();
        if (!its.isEmpty()) {
            deliveries.insertIfNew(endpoint.id(), its);
            courier.wake(endpoint.id());
        }
    }

    private EventTable.Row read(String payload) {
        JsonNode event = json.readTree(payload);
        long customerId = event.at("/data/customerId").asLong(0);
        return new EventTable.Row(
                event.path("id").asLong(), event.path("type").asString(), customerId == 0 ? null : customerId, payload);
    }
}
