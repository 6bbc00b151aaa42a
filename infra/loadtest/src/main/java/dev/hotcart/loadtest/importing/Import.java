package dev.hotcart.loadtest.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotcart.loadtest.Target;
import dev.hotcart.loadtest.api.Admin;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "import", description = "Import a Shopify or WooCommerce catalog, as the admin.")
public final class Import implements Callable<Integer> {
    private static final int BAR_WIDTH = 40;

    @Mixin
    Target target = new Target();

    @Parameters(paramLabel = "FILE", description = "A product export, as CSV.")
    Path file = Path.of("");

    @Option(names = "--dry-run", description = "Report, and change nothing.")
    boolean dryRun;

    @Option(
            names = "--stock",
            paramLabel = "new|set",
            description = "With set, SKUs that exist get the file's stock too (new).")
    String stock = "new";

    @Option(names = "--copy-images", description = "Then fetch the file's pictures, and keep them in the shop.")
    boolean copyImages;

    @Override
    public Integer call() {
        Admin admin = Admin.logIn(target.instances().getFirst());
        JsonNode job = ImportJob.run(
                admin, file, "dryRun=" + dryRun + "&stock=" + URLEncoder.encode(stock, UTF_8), Import::drawBar);
        System.err.println();
        job.path("problems").forEach(Import::print);
        int errors = job.path("errors").asInt();
        int unlisted =
                errors + job.path("warnings").asInt() - job.path("problems").size();
        if (unlisted > 0) {
            System.out.printf("And %,d more problems%n", unlisted);
        }
        if (job.path("status").asString().equals("DONE")) {
            System.out.printf(
                    "%,d rows give %,d products with %,d variants; %,d errors, %,d warnings.%s%n",
                    job.path("rows").asInt(),
                    job.path("products").asInt(),
                    job.path("variants").asInt(),
                    errors,
                    job.path("warnings").asInt(),
                    dryRun ? " Nothing was changed." : "");
        }
        if (copyImages && !dryRun && job.path("status").asString().equals("DONE")) {
            errors += new PictureCopier(admin, file).copyAll();
        }
        return errors == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private static void drawBar(int percent) {
        int filled = percent * BAR_WIDTH / 100;
        System.err.printf("\r[%s%s] %3d%%", "#".repeat(filled), " ".repeat(BAR_WIDTH - filled), percent);
    }

    /** A file's text must not reach the terminal as control codes. */
    private static void print(JsonNode problem) {
        String column = problem.path("column").asString();
        String line = "%-7s row %d%s: %s"
                .formatted(
                        problem.path("severity").asString(),
                        problem.path("row").asInt(),
                        column.isEmpty() ? "" : ", " + column,
                        problem.path("message").asString());
        System.out.println(line.replaceAll("\\p{Cc}", " "));
    }
}
