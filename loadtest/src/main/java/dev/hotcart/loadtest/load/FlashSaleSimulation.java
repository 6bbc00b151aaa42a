package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.StringBody;
import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.jmesPath;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;
import static java.util.Objects.requireNonNull;

import dev.hotcart.loadtest.api.Admin.Customer;
import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Each click is a virtual user, so the two of a double click race each other, on different instances. */
public final class FlashSaleSimulation extends Simulation {

    private static final int DOUBLE_CLICK_EVERY = 10;

    private final FlashSale.Plan plan = Simulations.plan(FlashSale.Plan.class);

    public FlashSaleSimulation() {
        List<Map<String, Object>> clicks = clicks();
        ScenarioBuilder click = scenario("Flash sale")
                .feed(clicks.iterator())
                .exec(Retries.patiently(order(), this::noteRetry))
                .exec(this::noteAnswer)
                .doIf(session -> session.contains("orderId"))
                .then(Retries.patiently(Retries.pay(), this::noteRetry));

        setUp(click.injectOpen(rampUsers(clicks.size()).during(plan.rush())))
                .protocols(Simulations.protocol(plan.instances()))
                .assertions(global().failedRequests().count().is(0L));
    }

    private List<Map<String, Object>> clicks() {
        List<Map<String, Object>> clicks = new ArrayList<>();
        for (int i = 0; i < plan.buyers().size(); i++) {
            Customer buyer = plan.buyers().get(i);
            Map<String, Object> click = Map.of("buyer", buyer.id(), "token", buyer.token(), "key", UUID.randomUUID());
            clicks.addAll(Collections.nCopies(i % DOUBLE_CLICK_EVERY == 0 ? 2 : 1, click));
        }
        return clicks;
    }

    private HttpRequestActionBuilder order() {
        return http("Order")
                .post("/orders")
                .header("Idempotency-Key", "#{key}")
                .body(StringBody("{\"lines\":[{\"sku\":\"%s\",\"quantity\":1}]}".formatted(plan.sku())))
                .check(status().in(201, 409, 429, 503).saveAs("status"))
                .checkIf((response, _) -> response.status().code() == 201)
                .then(jmesPath("id").saveAs("orderId"))
                .checkIf((response, _) -> response.status().code() == 409)
                .then(jmesPath("code").is(Clicks.SOLD_OUT).saveAs("refusal"));
    }

    private Session noteRetry(Session session) {
        plan.clicks().retried(requireNonNull(session.getString("buyer")));
        return session;
    }

    private Session noteAnswer(Session session) {
        String answer = session.getString(session.contains("orderId") ? "orderId" : "refusal");
        if (answer != null) {
            plan.clicks().answered(requireNonNull(session.getString("buyer")), answer);
        }
        return session;
    }
}
