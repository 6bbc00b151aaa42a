package dev.hotcart.loadtest.load;

import dev.hotcart.loadtest.Checks;
import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShoeDraw;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import dev.hotcart.loadtest.drill.traffic.Crowd;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        name = "line",
        description = "Send fast scripts and slow people to an open drop, and then to a line.",
        showDefaultValues = true)
final class Line implements Callable<Integer> {
    /** @param reaction from seeing a button to having pressed it */
    private record Shopper(ShopClient shop, boolean isScript, Duration reaction) {}

    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    /** Chance alone goes further once in 15,000 runs. */
    private static final int STANDARD_DEVIATIONS = 4;

    @Mixin
    Target target = new Target();

    @Option(
            names = "--people",
            paramLabel = "N",
            converter = Positive.class,
            description = "Buyers who take 1 to 3 s to react.")
    int people = 800;

    @Option(
            names = "--scripts",
            paramLabel = "N",
            converter = Positive.class,
            description = "Buyers who react at once.")
    int scripts = 200;

    @Option(names = "--units", paramLabel = "N", converter = Positive.class, description = "In each of the two drops.")
    int units = 200;

    @Override
    public Integer call() {
        if (units >= people + scripts) {
            throw new LoadTestException("There must be fewer --units than --people and --scripts together.");
        }
        List<ShopClient> instances = target.instances();
        Admin admin = Admin.logIn(instances.getFirst());
        List<Admin.Customer> customers = admin.createCustomers(people + scripts);
        var random = new SplittableRandom();
        List<Shopper> crowd = IntStream.range(0, customers.size())
                .mapToObj(i -> new Shopper(
                        instances.get(i % instances.size()).as(customers.get(i).token()),
                        i < scripts,
                        Duration.ofMillis(i < scripts ? 0 : random.nextInt(1_000, 3_000))))
                .toList();

        System.out.printf("%,d scripts and %,d people want %,d units%n%n", scripts, people, units);
        System.out.println("Drop   Group     Share of the crowd   Share of the units");
        List<Shopper> inOpen = sell(admin, "open", crowd);
        List<Shopper> inLine = sell(admin, "line", crowd);

        System.out.println();
        Checks checks = new Checks();
        checks.expectCount("Units sold in the open drop", inOpen.size(), units);
        checks.expectCount("Units sold in the line", inLine.size(), units);
        double share = (double) scripts / crowd.size();
        double deviation = Math.sqrt(units * share * (1 - share) * (crowd.size() - units) / (crowd.size() - 1));
        checks.expect(
                Math.abs(scriptsAmong(inLine) - units * share) <= STANDARD_DEVIATIONS * deviation,
                "In the line, scripts got %,d units, and chance gives them %,.0f, give or take %.0f"
                        .formatted(scriptsAmong(inLine), units * share, deviation));
        return checks.endWithAudit(admin);
    }

    /** Returns those who got a unit. */
    private List<Shopper> sell(Admin admin, String mode, List<Shopper> crowd) {
        Instant start = Instant.now().plus(TIME_TO_JOIN);
        ShoeDraw drop = ShoeDraw.schedule(
                admin, List.of(Simulations.freshSku("SHOE")), Map.of("mode", mode, "startsAt", start));
        drop.stock(units);
        List<Shopper> winners = new CopyOnWriteArrayList<>();
        try (var visits = new Crowd()) {
            crowd.forEach(shopper -> visits.execute(() -> {
                boolean mayOrder = mode.equals("open") ? waitUntil(start) : waitInLine(shopper, drop, start);
                if (mayOrder && buy(shopper, drop)) {
                    winners.add(shopper);
                }
            }));
        }
        drop.end();
        long byScripts = scriptsAmong(winners);
        String row = "%-6s %-9s %17.0f%% %19.0f%%%n";
        System.out.printf(row, mode, "scripts", 100.0 * scripts / crowd.size(), 100.0 * byScripts / units);
        System.out.printf(
                row, mode, "people", 100.0 * people / crowd.size(), 100.0 * (winners.size() - byScripts) / units);
        return winners;
    }

    /** Scripts join first. Returns whether the turn came before all was gone. */
    private static boolean waitInLine(Shopper shopper, ShoeDraw line, Instant start) {
        Await.elapsed(shopper.reaction().multipliedBy(2));
        served(() -> shopper.shop().put(line.path() + "/entry", Map.of())).orThrow();
        waitUntil(start.plus(shopper.reaction()));
        long position = 0;
        for (; Instant.now().isBefore(start.plus(PATIENCE)); Await.elapsed(POLL)) {
            if (position == 0) {
                position = shopper.shop()
                        .get(line.path() + "/entry")
                        .body()
                        .path("position")
                        .asLong(0);
            }
            JsonNode progress =
                    served(() -> shopper.shop().get(line.path() + "/line")).orThrow();
            if (progress.path("unitsLeft").asLong() == 0) {
                return false;
            }
            if (position > 0 && position <= progress.path("serving").asLong()) {
                return true;
            }
        }
        return false;
    }

    private static boolean buy(Shopper shopper, ShoeDraw drop) {
        Await.elapsed(shopper.reaction());
        ShopClient click = shopper.shop().withKey(drop.id());
        Answer order = served(() -> click.post(
                "/orders", Map.of("lines", List.of(Map.of("sku", drop.skus().getFirst(), "quantity", 1)))));
        return order.succeeded()
                && served(() -> shopper.shop()
                                .post("/demo/orders/" + order.body().path("id").asString() + "/pay"))
                        .succeeded();
    }

    private static Answer served(Supplier<Answer> request) {
        Instant giveUpAt = Instant.now().plus(PATIENCE);
        Answer answer = request.get();
        while ((answer.status() == 503
                        || answer.status() == 429
                        || answer.code().equals("sale-not-open"))
                && Instant.now().isBefore(giveUpAt)) {
            Await.elapsed(POLL);
            answer = request.get();
        }
        return answer;
    }

    private static boolean waitUntil(Instant time) {
        Await.elapsed(Duration.between(Instant.now(), time.plusMillis(2)));
        return true;
    }

    private static long scriptsAmong(List<Shopper> shoppers) {
        return shoppers.stream().filter(Shopper::isScript).count();
    }
}
