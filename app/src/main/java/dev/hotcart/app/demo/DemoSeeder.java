package dev.hotcart.app.demo;

import dev.hotcart.common.DemoData;
import dev.hotcart.common.Unavailable;
import dev.hotcart.common.mysql.Transactions;
import java.util.List;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.annotation.Profile;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Commits each part with its marker, so a crash or a second instance leaves no half and no double. */
@Component
@Profile("demo & !rehearsal")
class DemoSeeder implements ApplicationRunner {

    /** An instance that starts second waits on the marker's lock, and times out until the first has finished. */
    private final RetryTemplate patiently = new RetryTemplate(RetryPolicy.builder()
            .predicate(Unavailable::explains)
            .maxRetries(30)
            .build());

    private final List<DemoData> parts;
    private final Transactions transactions;
    private final JdbcClient jdbc;

    DemoSeeder(List<DemoData> parts, Transactions transactions, JdbcClient jdbc) {
        this.parts = parts;
        this.transactions = transactions;
        this.jdbc = jdbc;
    }

    @Override
    public void run(ApplicationArguments arguments) throws RetryException {
        for (DemoData part : parts) {
            patiently.execute(() -> transactions.call(() -> applyOnce(part)));
        }
    }

    private boolean applyOnce(DemoData part) {
        boolean isNew = jdbc.sql("INSERT IGNORE INTO demo_data (name) VALUES (?)")
                        .param(part.name())
                        .update()
                == 1;
        if (isNew) {
            part.create();
        }
        return isNew;
    }
}
