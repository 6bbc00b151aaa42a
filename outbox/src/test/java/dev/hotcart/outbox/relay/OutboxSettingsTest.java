package dev.hotcart.outbox.relay;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.apache.kafka.clients.admin.NewTopic;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutboxSettingsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # setting | brokers | copies | must acknowledge
                      | 1       | 1      |
                      | 2       | 2      |
                      | 3       | 3      | 2
                      | 9       | 3      | 2
            1         | 9       | 1      |
            5         | 9       | 5      | 3
            """)
    void aNewTopicSurvivesTheLossOfABrokerWhereThereAreEnough(
            @Nullable Short setting, int brokers, short copies, @Nullable String inSync) {
        NewTopic topic = new OutboxSettings("shop", 4, Duration.ofDays(3), setting).newTopic("shop.order", brokers);

        assertThat(topic.replicationFactor()).isEqualTo(copies);
        assertThat(topic.configs().get("min.insync.replicas")).isEqualTo(inSync);
    }
}
