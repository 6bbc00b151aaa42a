package dev.hotcart.outbox.relay;

import dev.hotcart.common.monitoring.Dependency;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.OutOfOrderSequenceException;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Whether Kafka answers, and whether a part fails although it does: a topic, the producer or a consumer. Each part is
 * logged once, and the others go on.
 */
@Component("kafka")
public class KafkaHealth implements HealthIndicator {

    /**
     * A part has recovered when it has not failed for this long, as each tries about once a second. Success would be a
     * poor sign: a refused consumer also has empty polls, and the relay may have moved to another instance.
     */
    private static final Duration QUIET = Duration.ofSeconds(10);

    private static final Logger log = LoggerFactory.getLogger(KafkaHealth.class);

    private final Dependency brokers = new Dependency("Kafka", Dependency.DEGRADED);
    private final Map<String, Instant> lastFailures = new ConcurrentHashMap<>();
    private final Clock clock;

    KafkaHealth(Clock clock) {
        this.clock = clock;
    }

    /** Kafka answered no, and will again until someone changes a right or a setting. */
    public static boolean isRefusal(Throwable failure) {
        return switch (NestedExceptionUtils.getMostSpecificCause(failure)) {
            case RetriableException _, RebalanceInProgressException _, OutOfOrderSequenceException _ -> false;
            case ApiException _ -> true;
            default -> false;
        };
    }

    public void failing(String part, Throwable cause) {
        failing(part, NestedExceptionUtils.getMostSpecificCause(cause).toString());
    }

    public void failing(String part, String reason) {
        if (lastFailures.put(part, clock.instant()) == null) {
            log.warn("Kafka {} is failing: {}", part, reason);
        }
    }

    boolean failedWithin(String part, Duration time) {
        return lastFailures.getOrDefault(part, Instant.MIN).plus(time).isAfter(clock.instant());
    }

    Dependency brokers() {
        return brokers;
    }

    @Scheduled(fixedDelay = 1000)
    void forgetRecovered() {
        lastFailures.forEach((part, last) -> {
            if (!failedWithin(part, QUIET) && lastFailures.remove(part, last)) {
                log.info("Kafka {} has stopped failing", part);
            }
        });
    }

    @Override
    public Health health() {
        return lastFailures.isEmpty()
                ? brokers.health()
                : Health.status(Dependency.DEGRADED).build();
    }
}
