package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.http.HttpDsl.http;

import dev.hotcart.infra.process.Disk;
import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.ShopClient;
import io.gatling.app.Gatling$;
import io.gatling.javaapi.core.Simulation;
import io.gatling.javaapi.http.HttpProtocolBuilder;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;

/** Runs Gatling in this process, so that a command and its simulation can share objects. */
final class Simulations {

    /** Gatling makes a simulation by reflection, with no arguments. */
    private static final ScopedValue<Record> PLAN = ScopedValue.newInstance();

    private Simulations() {}

    /** Returns checks that begin with the simulation's own assertions. */
    static Checks run(Class<? extends Simulation> simulation, Record plan) {
        return run(simulation, plan, new Checks());
    }

    /** Adds the simulation's own assertions to these checks. */
    static Checks run(Class<? extends Simulation> simulation, Record plan, Checks checks) {
        int status = runGatling(
                simulation,
                plan,
                "--results-folder",
                Target.home().resolve("reports").toString());
        System.out.println();
        checks.expect(status == 0, "Every request got an expected answer");
        return checks;
    }

    /** Prints nothing, and keeps no report. */
    static void runUnseen(Class<? extends Simulation> simulation, Record plan) {
        Path results = Target.home().resolve("reports/warm-up");
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        scala.Console.withOut(
                nowhere, () -> runGatling(simulation, plan, "--no-reports", "--results-folder", results.toString()));
        Disk.delete(results);
    }

    private static int runGatling(Class<? extends Simulation> simulation, Record plan, String... options) {
        String[] arguments = Stream.concat(Stream.of("--simulation", simulation.getName()), Stream.of(options))
                .toArray(String[]::new);
        // Gatling's main method would end the process.
        return ScopedValue.where(PLAN, plan).call(() -> Gatling$.MODULE$.fromArgs(arguments));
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
