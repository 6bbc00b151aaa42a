package dev.hotcart.common.runtime;

import dev.hotcart.common.capacity.Chore;
import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Fallback;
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
