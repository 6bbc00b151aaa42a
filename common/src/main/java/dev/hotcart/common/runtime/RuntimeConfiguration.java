package dev.hotcart.common.runtime;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Ids;
import dev.hotcart.common.capacity.Chore;
import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Fallback;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

@Configuration(proxyBeanMethods = false)
@ConfigurationPropertiesScan("dev.hotcart")
@EnableScheduling
class RuntimeConfiguration {

    /** Ticks in milliseconds, as MySQL stores them, so that a time reads back as it was answered. */
    @Bean
    @Fallback
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    @Bean
    Ids ids(Clock clock, JdbcClient jdbc) {
        KeyHolder startNumber = new GeneratedKeyHolder();
        jdbc.sql("INSERT INTO instance_start (started_at) VALUES (?)")
                .param(clock.instant())
                .update(startNumber);
        long number = requireNonNull(startNumber.getKey()).longValue();
        jdbc.sql("DELETE FROM instance_start WHERE number < ?")
                .param(number - 1024)
                .update();
        return new Ids(clock, number);
    }

    /** Boot's virtual-thread scheduler runs all fixed-delay tasks on one thread, where an outage stalls them all. */
    @Bean
    ThreadPoolTaskScheduler taskScheduler() {
        ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(16);
        scheduler.setThreadNamePrefix("background-");
        scheduler.setPhase(0);
        scheduler.setWaitForTasksToCompleteOnShutdown(false);
        scheduler.setAcceptTasksAfterContextClose(true);
        scheduler.setErrorHandler(Chore::report);
        return scheduler;
    }
}
