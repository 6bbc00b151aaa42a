package dev.hotcart.common.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class DependencyRecoveryTest {

    @Test
    void anOutageTakesOneLineOfTheLogAndItsEndAnother() {
        var log = new ListAppender<ILoggingEvent>();
        var logger = (Logger) LoggerFactory.getLogger(Dependency.class);
        logger.addAppender(log);
        log.start();
        var redis = new Dependency("Redis", Dependency.DEGRADED);

        redis.markDown(new IllegalStateException("out of memory\nlocal script = 1"));
        redis.markDown(new IllegalStateException("still"));
        redis.markUp();
        redis.markUp();

        logger.detachAppender(log);
        assertThat(log.list)
                .extracting(ILoggingEvent::getFormattedMessage)
                .containsExactly("Redis is down: java.lang.IllegalStateException: out of memory", "Redis is back");
    }
}
