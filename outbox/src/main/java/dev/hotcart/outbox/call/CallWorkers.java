package dev.hotcart.outbox.call;

import static java.util.stream.Collectors.toMap;

import dev.hotcart.outbox.CallQueue;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.health.contributor.CompositeHealthContributor;
import org.springframework.boot.health.contributor.HealthContributor;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Runs a worker for each queue, keeps their claims alive, and frees those of instances that have died. */
@Component
@Profile("!rehearsal")
class CallWorkers implements SmartLifecycle {
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(8);

    /** After an outage of MySQL all claims have run out, and their owners need a moment to renew them. */
    private static final int ROUNDS_BEFORE_FREEING = 3;

    private final List<CallWorker<?>> workers = new ArrayList<>();
    private final CallTable table;
    private volatile boolean running;
    private int roundsWithMysql;

    CallWorkers(ObjectProvider<CallQueue<?>> queues, CallTable table, JsonMapper json, Clock clock) {
        this.table = table;
        queues.forEach(queue -> workers.add(new CallWorker<>(queue, table, json, clock)));
    }

    @Bean
    HealthContributor callsHealthContributor() {
        return CompositeHealthContributor.fromMap(
                workers.stream().collect(toMap(CallWorker::name, CallWorker::server)));
    }

    @Scheduled(fixedDelay = 2_000)
    synchronized void tendClaims() {
        int roundsBefore = roundsWithMysql;
        roundsWithMysql = 0;
        table.renew(
                workers.stream().flatMap(worker -> worker.inFlight().stream()).toList());
        List<Long> expired = table.expiredClaims();
        if (roundsBefore == ROUNDS_BEFORE_FREEING) {
            expired.forEach(table::freeIfExpired);
        }
        roundsWithMysql = Math.min(roundsBefore + 1, ROUNDS_BEFORE_FREEING);
    }

    @Override
    public void start() {
        running = true;
        workers.forEach(CallWorker::start);
    }

    @Override
    public void stop() {
        running = false;
        workers.forEach(CallWorker::stop);
        long untilNanos = System.nanoTime() + TIME_TO_FINISH.toNanos();
        try {
            for (CallWorker<?> worker : workers) {
                worker.awaitCalls(untilNanos);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
