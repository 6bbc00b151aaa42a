package dev.hotcart.loadtest.importing;

import dev.hotcart.loadtest.LoadTestException;
import dev.hotcart.loadtest.api.Admin;
import dev.hotcart.loadtest.drill.rig.Await;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.IntConsumer;
import tools.jackson.databind.JsonNode;

/** Uploads a file, and follows its import to the end. */
public final class ImportJob {
    private static final long MAX_BYTES = 100 << 20;
    private static final Duration UPLOAD_TIMEOUT = Duration.ofMinutes(30);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final int MAX_MISSED_POLLS = 600;

    private ImportJob() {}

    /** @param query as in {@code dryRun=true} */
    public static JsonNode run(Admin admin, Path file, String query, IntConsumer percentDone) {
        if (!Files.isRegularFile(file)) {
            throw new LoadTestException("There is no file %s.".formatted(file));
        }
        if (file.toFile().length() > MAX_BYTES) {
            throw new LoadTestException("%s is over 100 MiB: split it, and import each part.".formatted(file));
        }
        JsonNode job = admin.client()
                .withTimeout(UPLOAD_TIMEOUT)
                .postCsv("/admin/imports?" + query, file)
                .orThrow();
        String path = "/admin/imports/" + job.path("id").asString();
        // The job outlives an instance, so this waits for one that restarts.
        for (int missed = 0; job.path("status").asString().equals("RUNNING"); ) {
            Await.elapsed(POLL);
            try {
                job = admin.client().get(path).orThrow();
                percentDone.accept(job.path("percent").asInt());
                missed = 0;
            } catch (LoadTestException e) {
                if (++missed > MAX_MISSED_POLLS) {
                    throw e;
                }
            }
        }
        return job;
    }

    /** For a generated file, in which any error is the shop's fault. */
    public static void runClean(Admin admin, Path file) {
        JsonNode job = run(admin, file, "stock=new", _ -> {});
        if (job.path("errors").asInt() > 0) {
            throw new LoadTestException(
                    "The import failed: " + job.path("problems").path(0));
        }
    }
}
