package dev.hotcart.loadtest.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.hotcart.loadtest.Positive;
import dev.hotcart.loadtest.Target;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Play an Online Retail CSV file through the API.")
public final class Replay implements Callable<Integer> {

    @Mixin
    Target target = new Target();

    @Parameters(paramLabel = "FILE", description = "Invoice lines, as in the Online Retail data set.")
    Path file = Path.of("");

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding (UTF-8).")
    Charset encoding = UTF_8;

    @Option(names = "--clients", paramLabel = "N", converter = Positive.class, description = "Orders at once (4).")
    int clients = 4;

    @Option(names = "--dry-run", description = "Print the products and orders, and send nothing.")
    boolean dryRun;

    @Override
    public Integer call() {
        List<Row> rows = RetailFile.read(file, encoding);
        ReplayPlan plan = ReplayPlan.of(rows);
        System.out.printf(
                "%,d rows make %,d orders by %,d buyers, for %,d units of %,d products%n",
                rows.size(),
                plan.orders().size(),
                plan.buyers().size(),
                plan.units(),
                plan.products().size());
        plan.skippedRowsByReason()
                .forEach((reason, count) -> System.out.printf("Rows skipped as %s: %,d%n", reason, count));
        if (dryRun) {
            print(plan);
            return ExitCode.OK;
        }
        return new Replayer(plan, target.instances(), clients).run();
    }

    private static void print(ReplayPlan plan) {
        for (ReplayPlan.Product product : plan.products()) {
            System.out.printf(
                    "Product %s: %s, price %d, %d units%n",
                    product.sku(), product.name(), product.price(), product.units());
        }
        for (ReplayPlan.Order order : plan.orders()) {
            String lines = order.lines().stream()
                    .map(line -> line.quantity() + " x " + line.sku())
                    .collect(joining(", "));
            System.out.printf("Invoice %s by %s: %s%n", order.invoice(), order.buyer(), lines);
        }
    }
}
