package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.StringBody;
import static io.gatling.javaapi.core.CoreDsl.constantUsersPerSec;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.jmesPath;
import static io.gatling.javaapi.core.CoreDsl.percent;
import static io.gatling.javaapi.core.CoreDsl.rampUsersPerSec;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;
import static java.util.Objects.requireNonNull;

import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Session;
import io.gatling.javaapi.core.Simulation;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** Each read is a virtual user. An admin reprices the most popular products, where a stale entry would be seen. */
public final class BrowseSimulation extends Simulation {

    private static final double UNKNOWN_PERCENT = 2;
    private static final int EDITS_PER_SECOND = 5;
    private static final int EDITED_PRODUCTS = 20;

    private final Browse.Plan plan = Simulations.plan(Browse.Plan.class);

    public BrowseSimulation() {
        ScenarioBuilder reader = scenario("Readers")
                .exec(session -> session.set("token", anyReadersToken()))
                .randomSwitch()
                .on(
                        percent(100 - UNKNOWN_PERCENT).then(readProduct()),
                        percent(UNKNOWN_PERCENT).then(readUnknownId()));
        ScenarioBuilder editor = scenario("Editor").exec(editPrice());
        Duration ramp = plan.duration().dividedBy(4);

        setUp(
                        reader.injectOpen(
                                rampUsersPerSec(1).to(plan.readsPerSecond()).during(ramp),
                                constantUsersPerSec(plan.readsPerSecond())
                                        .during(plan.duration().minus(ramp))),
                        editor.injectOpen(constantUsersPerSec(EDITS_PER_SECOND).during(plan.duration())))
                .protocols(Simulations.protocol(plan.instances()).shareConnections())
                .assertions(global().failedRequests().count().is(0L));
    }

    private ChainBuilder readProduct() {
        return exec(session ->
                        session.set("id", plan.catalog().popularId(random())).set("sent", System.nanoTime()))
                .exec(http("Product")
                        .get("/products/#{id}")
                        .check(status().is(200), jmesPath("version").ofLong().saveAs("version")))
                .exitHereIfFailed()
                .exec(session -> {
                    plan.staleness().read(idIn(session), session.getLong("version"), session.getLong("sent"));
                    return session;
                });
    }

    private ChainBuilder readUnknownId() {
        return exec(http("Unknown id")
                .get(_ -> "/products/" + plan.catalog().unknownId(random()))
                .check(status().is(404)));
    }

    private ChainBuilder editPrice() {
        int editable = Math.min(EDITED_PRODUCTS, plan.catalog().size());
        return exec(session -> session.set("token", plan.admin().token())
                        .set("sku", BrowseCatalog.sku(random().nextInt(editable))))
                .exec(http("Edit price")
                        .put("/admin/prices")
                        .body(StringBody("{\"sku\":\"#{sku}\",\"price\":#{randomInt(100,1000)}}"))
                        .check(
                                status().is(200),
                                jmesPath("id").saveAs("id"),
                                jmesPath("version").ofLong().saveAs("version")))
                .exitHereIfFailed()
                .exec(session -> {
                    plan.staleness().edited(idIn(session), session.getLong("version"), System.nanoTime());
                    return session;
                });
    }

    private String anyReadersToken() {
        return plan.readers().get(random().nextInt(plan.readers().size())).token();
    }

    private static String idIn(Session session) {
        return requireNonNull(session.getString("id"));
    }

    private static RandomGenerator random() {
        return ThreadLocalRandom.current();
    }
}
