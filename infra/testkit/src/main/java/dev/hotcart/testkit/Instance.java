package dev.hotcart.testkit;

import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.ComponentScan;

/** One running application, made of whatever modules are on the classpath, with the application's own settings. */
record Instance(ConfigurableApplicationContext context) {

    /** Longer timeouts than in production, because the tests share two cores with the servers. */
    private static final List<String> TEST_SETTINGS = List.of(
            "server.port=0",
            "server.address=127.0.0.1",
            "server.shutdown=immediate",
            "spring.profiles.active=demo",
            "spring.main.register-shutdown-hook=false",
            "spring.config.location=file:" + Project.ROOT.resolve("app/src/main/resources") + "/",
            "hotcart.mysql.silence-seconds=30",
            "hotcart.redis.timeout=2s",
            "hotcart.warm-up.time=0s",
            "hotcart.http.deadline=20s",
            "hotcart.order.sweep-every=200ms",
            "hotcart.events.partitions=2",
            "logging.level.root=warn");

    @EnableAutoConfiguration
    @AutoConfigurationPackage(basePackages = "dev.hotcart")
    @ComponentScan("dev.hotcart")
    static class Modules {}

    static {
        Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
        Awaitility.setDefaultPollInterval(Duration.ofMillis(50));
        Awaitility.setDefaultPollDelay(Duration.ZERO);
        Awaitility.doNotCatchUncaughtExceptionsByDefault();
    }

    /** Of two settings with one name, the later wins. */
    static Instance start(List<String> settings, Clock clock) {
        Map<String, String> byName = new LinkedHashMap<>();
        Stream.concat(TEST_SETTINGS.stream(), settings.stream())
                .forEach(setting -> byName.put(setting.substring(0, setting.indexOf('=')), "--" + setting));
        return new Instance(new SpringApplicationBuilder(Modules.class)
                .initializers(context -> context.getBeanFactory().registerSingleton("testClock", clock))
                .run(byName.values().toArray(String[]::new)));
    }

    String url() {
        return "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");
    }
}
