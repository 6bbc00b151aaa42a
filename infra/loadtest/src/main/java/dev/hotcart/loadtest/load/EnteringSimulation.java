package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.StringBody;
import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.jmesPath;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;
import static java.util.Objects.requireNonNull;

import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpRequestActionBuilder;
import java.util.Map;

/** Each person enters once, on a connection of their own. */
public final class EnteringSimulation extends Simulation {
    private final Draw.Entering plan = Simulations.plan(Draw.Entering.class);

    public EnteringSimulation() {
        ScenarioBuilder person = scenario("Entering")
                .feed(plan.people().stream()
                        .map(each -> Map.<String, Object>of(
                                "entrant", each, "token", each.customer().token(), "sku", each.sku()))
                        .iterator())
                .exec(Retries.patiently(enter()))
                .exec(this::noteEntry);

        setUp(person.injectOpen(rampUsers(plan.people().size()).during(plan.window())))
                .protocols(Simulations.protocol(plan.instances()))
                .assertions(global().failedRequests().count().is(0L));
    }

    private HttpRequestActionBuilder enter() {
        return http("Enter")
                .put(plan.draw().path() + "/entry")
                .body(StringBody("{\"sku\":\"#{sku}\",\"quantity\":1}"))
                .check(status().in(200, 429, 503).saveAs("status"))
                .checkIf((response, _) -> response.status().code() == 200)
                .then(jmesPath("id").saveAs("entryId"));
    }

    private Session noteEntry(Session session) {
        String id = session.getString("entryId");
        if (id != null) {
            plan.entries().put(id, requireNonNull(session.<Draw.Entrant>get("entrant")));
        }
        return session;
    }
}
