package dev.hotcart.loadtest.load;

import static io.gatling.javaapi.core.CoreDsl.StringBody;
import static io.gatling.javaapi.core.CoreDsl.exec;
import static io.gatling.javaapi.core.CoreDsl.global;
import static io.gatling.javaapi.core.CoreDsl.jmesPath;
import static io.gatling.javaapi.core.CoreDsl.pause;
import static io.gatling.javaapi.core.CoreDsl.rampUsers;
import static io.gatling.javaapi.core.CoreDsl.scenario;
import static io.gatling.javaapi.http.HttpDsl.http;
import static io.gatling.javaapi.http.HttpDsl.status;

import io.gatling.javaapi.core.ChainBuilder;
import io.gatling.javaapi.core.ScenarioBuilder;
import io.gatling.javaapi.core.Simulation;
import java.time.Duration;
import java.util.Map;

/** An open model: shoppers keep arriving, however slowly the shop serves the earlier ones. */
public final class CheckoutSimulation extends Simulation {

    public CheckoutSimulation() {
        Checkout.Plan plan = Simulations.plan(Checkout.Plan.class);
        ScenarioBuilder shopper = scenario("Checkout")
                .feed(plan.shoppers().stream()
                        .map(CheckoutSimulation::attributes)
                        .iterator())
                .exec(http("List products").get("/products").check(status().is(200)))
                .foreach("#{basket}", "line")
                .on(think(), viewAndAdd())
                .exec(think(), order())
                .exitHereIfFailed()
                .exec(think(), pay());

        setUp(shopper.injectOpen(rampUsers(plan.shoppers().size()).during(plan.duration())))
                .protocols(Simulations.protocol(plan.instances()))
                .assertions(global().failedRequests().count().is(0L));
    }

    private static Map<String, Object> attributes(Checkout.Shopper shopper) {
        var basket = shopper.basket().stream()
                .map(line ->
                        Map.of("id", line.product().id(), "sku", line.product().sku(), "quantity", line.quantity()))
                .toList();
        return Map.of("token", shopper.token(), "basket", basket);
    }

    private static ChainBuilder viewAndAdd() {
        return exec(
                http("Product").get("/products/#{line.id}").check(status().is(200)),
                http("Add to cart")
                        .put("/cart/lines")
                        .body(StringBody("{\"sku\":\"#{line.sku}\",\"quantity\":#{line.quantity}}"))
                        .check(status().is(200)));
    }

    private static ChainBuilder order() {
        return exec(
                http("Cart").get("/cart").check(status().is(200)),
                http("Check out")
                        .post("/cart/checkout")
                        .header("Idempotency-Key", "#{randomUuid()}")
                        .body(StringBody("{}"))
                        .check(status().is(201), jmesPath("id").saveAs("orderId")));
    }

    private static ChainBuilder pay() {
        return exec(http("Pay")
                .post("/demo/orders/#{orderId}/pay")
                .check(status().is(200), jmesPath("status").is("PAID")));
    }

    private static ChainBuilder think() {
        return pause(Duration.ofMillis(200), Duration.ofSeconds(1));
    }
}
