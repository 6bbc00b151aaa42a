package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;

import io.gatling.javaapi.core.Simulation;
import java.util.List;
import java.util.Map;

/** The flash sale's crowd, each on a new connection and with their token, asking for the shop's constant description. */
public final class NoOpSimulation extends Simulation {
    public NoOpSimulation() {
        FlashSale.Plan plan = Simulations.plan(FlashSale.Plan.class);
        List<Map<String, Object>> clicks = plan.sessions();
        setUp(scenario("No-op")
                        .feed(clicks.iterator())
                        .exec(http("Shop").get("/shop"))
                        .injectOpen(rampUsers(clicks.size()).during(plan.rush())))
                .protocols(Simulations.connectingAnew(plan.instances()))
                .assertions(global().failedRequests().count().is(0L));
    }
}
