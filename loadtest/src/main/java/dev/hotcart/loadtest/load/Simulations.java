package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.http.HttpDsl.http;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.ShopClient;
import io.gatling.app.Gatling$;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpProtocolBuilder;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** Runs Gatling in this process, so that a command and its simulation can share objects. */
final class Simulations {

    /** Gatling makes a simulation by reflection, with no arguments. */
    private static final ScopedValue<Record> PLAN = ScopedValue.newInstance();

    private Simulations() {}

    /** Answers checks that begin with the simulation's own assertions. */
    static Checks run(Class<? extends Simulation> simulation, Record plan) {
        return run(simulation, plan, new Checks());
    }

    /** Adds the simulation's own assertions to these checks. */
    static Checks run(Class<? extends Simulation> simulation, Record plan, Checks checks) {
        String[] arguments = {
            "--simulation", simulation.getName(),
            "--results-folder", Target.home().resolve("reports").toString()
        };
        // Gatling's main method would end the process.
        int status = ScopedValue.where(PLAN, plan).call(() -> Gatling$.MODULE$.fromArgs(arguments));
        System.out.println();
        checks.expect(status == 0, "Every request got an expected answer");
        return checks;
    }

    /** For a simulation's constructor: the plan that its command gave to {@link #run}. */
    static <T extends Record> T plan(Class<T> type) {
        return type.cast(PLAN.get());
    }

    /** Virtual users take the instances in turn, and send the token in their session. */
    static HttpProtocolBuilder protocol(List<ShopClient> instances) {
        return http.baseUrls(instances.stream().map(ShopClient::apiUrl).toList())
                .authorizationHeader("Bearer #{token}")
                .contentTypeHeader("application/json")
                .disableCaching()
                .disableWarmUp();
    }

    /**
     * For a crowd in which each request has a new connection. Left to give each user their own, Gatling would also build each
     * a TLS context, which it never uses here.
     */
    static HttpProtocolBuilder connectingAnew(List<ShopClient> instances) {
        return protocol(instances).shareConnections().connectionHeader("close");
    }

    /** SKUs are permanent, so each run needs its own. */
    static String freshSku(String prefix) {
        return prefix + "-" + UUID.randomUUID().toString().substring(0, 8).toUpperCase(Locale.ROOT);
    }
}
