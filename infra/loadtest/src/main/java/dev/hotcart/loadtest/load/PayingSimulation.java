package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.jmesPath;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;

import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.time.Duration;
import java.util.Map;

/** Those whom the seed gives a turn watch their entries, and pay or walk away once they have an order. */
public final class PayingSimulation extends Simulation {
    private static final Duration ARRIVAL = Duration.ofSeconds(4);
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(2);

    private final Draw.Paying plan = Simulations.plan(Draw.Paying.class);

    public PayingSimulation() {
        ScenarioBuilder winner = scenario("Paying")
                .feed(plan.offers().stream()
                        .map(offer -> Map.<String, Object>of(
                                "token", offer.entrant().customer().token(), "pays", offer.pays()))
                        .iterator())
                .exec(look())
                .asLongAsDuring(session -> !session.contains("orderId"), plan.patience())
                .on(pause(BETWEEN_LOOKS).exec(look()))
                .doIf(session -> session.contains("orderId") && session.getBoolean("pays"))
                .then(Retries.patiently(Retries.pay()));

        setUp(winner.injectOpen(rampUsers(plan.offers().size()).during(ARRIVAL)))
                .protocols(Simulations.protocol(plan.instances()))
                .assertions(global().failedRequests().count().is(0L));
    }

    private HttpRequestActionBuilder look() {
        return http("Entry")
                .get(plan.draw().path() + "/entry")
                .check(
                        status().in(200, 429, 503),
                        jmesPath("orderId").optional().saveAs("orderId"));
    }
}
