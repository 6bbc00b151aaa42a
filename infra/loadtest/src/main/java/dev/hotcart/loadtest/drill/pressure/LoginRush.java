package dev.hotcart.loadtest.drill.pressure;

import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.api.Answer;
import dev.hotcart.loadtest.api.ShopClient;
import dev.hotcart.loadtest.drill.rig.Await;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** 1,200 people keep logging in. Before that, a few do while no one buys, and must get the whole machine. */
final class LoginRush implements Pressure {

    private static final int PEOPLE = 1_200;
    private static final String PASSWORD = "a good password";
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** The servers and this program need some of the machine too. */
    private static final double MIN_SHARE_OF_CORES = 0.75;

    private final ShopClient shop;
    private final List<Admin.Customer> people;
    private final double coresUsedAlone;

    LoginRush(Stage stage) {
        shop = stage.shop;
        people = stage.admin.createCustomers(PEOPLE);
        String email = UUID.randomUUID() + "@example.com";
        shop.post("/customers", Map.of("email", email, "password", PASSWORD, "name", "Drill"))
                .orThrow();
        stage.database.update("""
                UPDATE customer demo JOIN customer model ON model.email = '%s'
                SET demo.password_hash = model.password_hash WHERE demo.password_hash IS NULL""".formatted(email));
        coresUsedAlone =
                coresUsedBy(stage.instance.pid().flatMap(ProcessHandle::of).orElseThrow());
    }

    @Override
    public Findings apply(Callers callers) {

        callers.start(PEOPLE, Duration.ZERO, this::logIn);
        Await.elapsed(LENGTH);
        return Findings.of(
                String.format(Locale.ROOT, "with no orders, logins used %.1f of %d cores", coresUsedAlone, CORES),
                coresUsedAlone >= MIN_SHARE_OF_CORES * CORES && callers.served() > 0);
    }

    private double coresUsedBy(ProcessHandle instance) {
        try (var callers = new Callers()) {
            callers.start(4 * CORES, Duration.ZERO, this::logIn);
            Await.elapsed(Duration.ofSeconds(2));
            Duration before = instance.info().totalCpuDuration().orElseThrow();
            long start = System.nanoTime();
            Await.elapsed(Duration.ofSeconds(3));
            Duration used = instance.info().totalCpuDuration().orElseThrow().minus(before);
            return used.toNanos() / (double) (System.nanoTime() - start);
        }
    }

    private Answer logIn(int person) {
        String email = "demo-" + people.get(person).id() + "@example.com";
        return shop.post("/sessions", Map.of("email", email, "password", PASSWORD));
    }
}
