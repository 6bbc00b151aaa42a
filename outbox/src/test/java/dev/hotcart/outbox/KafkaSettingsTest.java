package dev.hotcart.outbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotcart.testkit.OwnShop;
import dev.hotcart.testkit.TestShop;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OwnShop
class KafkaSettingsTest {

    @AutoClose
    private final ConsoleLog log = new ConsoleLog();

    @AfterEach
    void stop() {
        TestShop.stop();
    }

    @ParameterizedTest
    @CsvSource({
        "spring.kafka.consumer.properties.session.timeout.ms=3000, tally is failing, InvalidSessionTimeout",
        "hotcart.events.replication-factor=3, test is failing, InvalidReplicationFactor"
    })
    void aSettingThatTheBrokerRefusesShowsInHealthAndTheLog(String setting, String part, String cause) {
        TestShop.with(setting).awaitHealth("DEGRADED");

        await().untilAsserted(() -> assertThat(log.linesWith(part))
                .as("one line for each instance")
                .hasSize(2)
                .allMatch(line -> line.contains(cause)));
        assertThat(log.linesWith("Kafka is down")).isEmpty();
    }
}
