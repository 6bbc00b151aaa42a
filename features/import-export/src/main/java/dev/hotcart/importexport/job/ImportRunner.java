package dev.hotcart.importexport.job;

import dev.hotcart.catalog.BulkCatalog;
import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.AsString;
import dev.hotcart.common.Shop;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.importexport.format.FileProduct;
import dev.hotcart.importexport.format.Finding;
import dev.hotcart.inventory.Inventory;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/**
 * Runs imports, as owed calls, so that another instance carries on if this one dies. That one reads the file from its start,
 * and writes only what had not been committed.
 */
@Component
class ImportRunner {
    record Task(@AsString long importId) {}

    private interface Slice {
        boolean runAndSayIfMoreFollow() throws IOException;
    }

    static final String QUEUE = "imports";

    private static final int MAX_CRASHES = 3;
    private static final Logger log = LoggerFactory.getLogger(ImportRunner.class);

    private final ImportTable table;
    private final Uploads uploads;
    private final BulkCatalog bulk;
    private final Catalog catalog;
    private final Inventory inventory;
    private final Transactions transactions;
    private final Limit heavyWork;
    private final Shop shop;
    private final Clock clock;

    private volatile boolean stopping;

    ImportRunner(
            ImportTable table,
            Uploads uploads,
            BulkCatalog bulk,
            Catalog catalog,
            Inventory inventory,
            Transactions transactions,
            Limits limits,
            Shop shop,
            Clock clock) {
        this.table = table;
        this.uploads = uploads;
        this.bulk = bulk;
        this.catalog = catalog;
        this.inventory = inventory;
        this.transactions = transactions;
        this.heavyWork = limits.named("import");
        this.shop = shop;
        this.clock = clock;
    }

    @Bean
    CallQueue<Task> importQueue() {
        return new CallQueue<>(QUEUE, Task.class, 1, 100, call -> {
            Import job = table.get(call.data().importId());
            if (job.status() == Import.Status.RUNNING) {
                runToItsEnd(job, call.crashes());
            }
            uploads.delete(job.id());
            return CallResult.DONE;
        });
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
    }

    private void runToItsEnd(Import job, int crashes) {
        Tally tally = new Tally();
        Optional<Unreadable> failure = crashes < MAX_CRASHES
                ? attempt(job, tally)
                : Optional.of(
                        new Unreadable(
                                1,
                                "",
                                "An instance died each time that it ran this import, so it was given up. What it has written stays"));
        failure.map(Finding::error).ifPresent(tally::add);
        transactions.run(() -> {
            table.saveProgress(job.id(), tally.done, tally);
            table.end(job.id(), failure.isEmpty() ? Import.Status.DONE : Import.Status.FAILED, tally.listed);
        });
    }

    private Optional<Unreadable> attempt(Import job, Tally tally) {
        try (CatalogFile file = new CatalogFile(uploads.open(job.id()), shop, job.createdAt(), tally)) {
            inSlices(file::sortSlice);
            SliceWriter writer = new SliceWriter(
                    job,
                    bulk,
                    new CategoryPaths(bulk, catalog, job.dryRun()),
                    inventory,
                    catalog::scheduleSale,
                    file.format(),
                    clock);
            inSlices(() -> write(file.readSlice(), job, writer, tally));
            bulk.awaitSearchable();
            return Optional.empty();
        } catch (Unreadable fault) {
            return Optional.of(fault);
        } catch (IOException | RuntimeException e) {
            if (Unavailable.explains(e)) {
                throw Unavailable.database();
            }
            if (NestedExceptionUtils.getMostSpecificCause(e) instanceof CharacterCodingException) {
                return Optional.of(new Unreadable(1, "", "The file is not UTF-8 text. In Excel, save it as CSV UTF-8"));
            }
            log.error("Import {} failed", job.id(), e);
            return Optional.of(
                    new Unreadable(1, "", "The shop failed, and its log has the cause. Importing again is safe"));
        }
    }

    private boolean write(List<CatalogFile.Entry> entries, Import job, SliceWriter writer, Tally tally) {
        entries.forEach(entry -> entry.findings().forEach(tally::add));
        List<FileProduct> products = writer.prepare(
                entries.stream().flatMap(entry -> entry.product().stream()).toList(), tally::add);
        int done = tally.done + entries.size();
        List<Plan> plans = transactions.call(() -> {
            int committed =
                    table.lockProgress(job.id()).orElseThrow(() -> new Unreadable(1, "", "The import was stopped"));
            if (committed < done) {
                table.saveProgress(job.id(), done, tally);
            }
            // Writing a slice again would set stock that has been sold since.
            return writer.write(products, committed >= done);
        });
        tally.done = done;
        plans.forEach(tally::add);
        return !entries.isEmpty();
    }

    private void inSlices(Slice slice) {
        boolean moreFollow = true;
        while (moreFollow) {
            if (stopping) {
                throw Unavailable.overloaded();
            }
            moreFollow = heavyWork.call(() -> {
                try {
                    return slice.runAndSayIfMoreFollow();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }
}
