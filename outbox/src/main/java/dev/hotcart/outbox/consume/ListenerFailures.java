package dev.hotcart.outbox.consume;

import dev.hotcart.outbox.relay.KafkaHealth;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.springframework.kafka.KafkaException;
import org.springframework.kafka.event.ConsumerRetryAuthEvent;
import org.springframework.kafka.event.ConsumerStoppedEvent;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.MessageListenerContainer;
import org.springframework.util.backoff.FixedBackOff;

/** Makes one listener try again whatever fails, and reports the failures that will not pass by themselves. */
final class ListenerFailures extends DefaultErrorHandler {

    static final Duration RETRY = Duration.ofMillis(500);

    private final KafkaHealth health;
    private final String group;
    private final String topic;

    ListenerFailures(KafkaHealth health, String group, String topic) {
        // Only outages get this far, and the default handler would drop the batch after ten tries.
        super(new FixedBackOff(RETRY.toMillis(), FixedBackOff.UNLIMITED_ATTEMPTS));
        setClassifications(Map.of(), true);
        setAckAfterHandle(false);
        setLogLevel(KafkaException.Level.DEBUG);
        this.health = health;
        this.group = group;
        this.topic = topic;
    }

    /** A poll failed. The container would go straight on to the next. */
    @Override
    public void handleOtherException(
            Exception failure, Consumer<?, ?> consumer, MessageListenerContainer container, boolean batch) {
        noteIfRefusal(failure);
    }

    void noteIfRefusal(Exception failure) {
        if (KafkaHealth.isRefusal(failure)) {
            health.failing("consumer " + group, failure);
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }

    /** These failures never reach an error handler, and their events leave the exception out. */
    void onContainerEvent(Object event) {
        if (event instanceof ConsumerRetryAuthEvent refused) {
            report(
                    refused.getReason() == ConsumerRetryAuthEvent.Reason.AUTHENTICATION
                            ? "its credentials are refused"
                            : "it needs READ on its group and on the topic " + topic);
        } else if (event instanceof ConsumerStoppedEvent stopped
                && stopped.getReason() != ConsumerStoppedEvent.Reason.NORMAL) {
            report("it stopped with " + stopped.getReason() + ": see LOGGING_LEVEL_ORG_SPRINGFRAMEWORK_KAFKA=error");
        }
    }

    private void report(String reason) {
        health.failing("consumer " + group, reason);
    }
}
