package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.StringBody;
import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;
import static io.gatling.javaapi.core.CoreDsl.regex;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;
import static java.util.Objects.requireNonNull;

import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Each click is a virtual user, so the two of a double click race each other, on different instances. */
public final class FlashSaleSimulation extends Simulation {

    private final FlashSale.Plan plan = Simulations.plan(FlashSale.Plan.class);

    public FlashSaleSimulation() {
        List<Map<String, Object>> clicks = plan.sessions();
        AtomicInteger next = new AtomicInteger();
        ScenarioBuilder click = scenario("Flash sale")
                // A feeder would send each click through another thread and back.
                .exec(session ->
                        session.setAll(clicks.get(next.getAndIncrement())).set("firstTry", System.nanoTime()))
                .exec(Retries.patiently(order(), this::noteRetry))
                .exec(this::noteAnswer)
                .doIf(session -> session.contains("orderId"))
                .then(Retries.patiently(Retries.pay(), this::noteRetry));

        setUp(click.injectOpen(rampUsers(clicks.size()).during(plan.rush())))
                .protocols(Simulations.connectingAnew(plan.instances()))
                .assertions(global().failedRequests().count().is(0L));
    }

    private HttpRequestActionBuilder order() {
        return http("Order")
                .post("/orders")
                .header("Idempotency-Key", "#{key}")
                .body(StringBody("{\"lines\":[{\"sku\":\"%s\",\"quantity\":1}]}".formatted(plan.sku())))
                .check(status().in(201, 409, 429, 503).saveAs("status"))
                .checkIf((response, _) -> response.status().code() == 201)
                .then(regex("^\\{\"id\":\"(\\d+)\"").saveAs("orderId"))
                .checkIf((response, _) -> response.status().code() == 409)
                .then(regex("\"code\":\"([^\"]+)\"").is(Clicks.SOLD_OUT).saveAs("refusal"));
    }

    private Session noteRetry(Session session) {
        plan.clicks().retried(requireNonNull(session.getString("buyer")));
        return session;
    }

    private Session noteAnswer(Session session) {
        String answer = session.getString(session.contains("orderId") ? "orderId" : "refusal");
        if (answer != null) {
            String buyer = requireNonNull(session.getString("buyer"));
            plan.clicks().answered(buyer, answer);
            plan.waits().add(buyer, session.getLong("firstTry"), System.nanoTime());
        }
        return session;
    }
}
