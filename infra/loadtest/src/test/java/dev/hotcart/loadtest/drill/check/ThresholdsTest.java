package dev.hotcart.loadtest.drill.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.loadtest.drill.history.Call;
import dev.hotcart.loadtest.drill.history.Outage;
import dev.hotcart.loadtest.drill.rig.Health;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThresholdsTest {

    private static final Health DEGRADED = new Health("DEGRADED", true, true);
    private static final String SAID_ONCE = "Redis is down\nRedis is back\n";

    private final Story story = new Story();

    @Test
    void oneDirectOrderInAHundredMayFailWithoutRedis() {
        IntStream.range(0, 99).forEach(i -> story.acknowledge(14, "order-" + i, "key-" + i, 1));
        story.call(11, Story.order("too early to count", 1), 503, Map.of());
        story.call(14, Story.order("the one", 1), 503, Map.of());
        assertThat(judge(Thresholds.REDIS_DOWN, DEGRADED, SAID_ONCE)).isEmpty();

        story.call(14, Story.order("one more", 1), 503, Map.of());
        assertThat(judge(Thresholds.REDIS_DOWN, DEGRADED, SAID_ONCE))
                .containsExactly("Only 99 of 101 direct orders succeeded");
    }

    @Test
    void anOutageIsLoggedOnceAndLeavesTheInstanceReady() {
        story.acknowledge(14, "2", "key-2", 1);

        assertThat(judge(Thresholds.REDIS_DOWN, DEGRADED, SAID_ONCE + "Redis is down\n"))
                .containsExactly("An instance logged \"Redis is down\" 2 times instead of 1");
        assertThat(judge(Thresholds.REDIS_DOWN, new Health("DEGRADED", true, false), SAID_ONCE))
                .singleElement()
                .asString()
                .contains("ready=false");
    }

    @Test
    void aGroupMayStallOnceMoreWhileItsSecondMemberJoins() {
        var down = new Health("DOWN", true, true);
        String outage = "MySQL is down\nMySQL is back\n";

        assertThat(judge(Thresholds.GROUP_DOWN, down, outage.repeat(2))).isEmpty();
        assertThat(judge(Thresholds.GROUP_DOWN, down, outage.repeat(3))).hasSize(2);
        assertThat(judge(Thresholds.GROUP_DOWN, down, "")).hasSize(2);
        assertThat(judge(Thresholds.MYSQL_DOWN, down, outage.repeat(2))).hasSize(2);
    }

    @Test
    void theOtherInstanceMustSellWithinFiveSeconds() {
        story.acknowledge(16, "2", "key-2", 1);

        assertThat(judge(Thresholds.INSTANCE_AWAY, DEGRADED, ""))
                .containsExactly("The other instance did not sell the hot SKU for 6100 ms");
    }

    @Test
    void sigtermMustFinishTheOrdersInFlight() {
        story.acknowledge(15 - 0.1, "2", "key-2", 1);
        story.call(9.95, 1, Story.order("in flight", 1), Call.NO_ANSWER, Map.of());

        assertThat(judge(Thresholds.INSTANCE_STOPPED, DEGRADED, ""))
                .singleElement()
                .asString()
                .startsWith("Cut off by SIGTERM");
    }

    @Test
    void aRollingRestartMayFailOneRequestInAThousand() {
        story.call(9.95, 1, Story.order("in flight", 1), 201, Map.of());
        IntStream.range(0, 999).forEach(i -> story.acknowledge(14.9, "order-" + i, "key-" + i, 1));
        story.call(12, Story.order("the one", 1), 503, Map.of());
        assertThat(judge(Thresholds.INSTANCE_STOPPED, DEGRADED, "")).isEmpty();

        story.call(13, Story.order("one more", 1), 503, Map.of());
        assertThat(judge(Thresholds.INSTANCE_STOPPED, DEGRADED, ""))
                .singleElement()
                .asString()
                .startsWith("2 of 1001 requests were not served");
    }

    @Test
    void ordersMustResumeWithinFifteenSecondsOfAFailover() {
        story.outage(10, 25.001);

        assertThat(Thresholds.FAILOVER.judge(new Episode(story.outages.getLast(), story.history, List.of(), List.of())))
                .containsExactly("P14: orders resumed only after 15001 ms");
        assertThat(judge(Thresholds.FAILOVER, DEGRADED, "")).isEmpty();
    }

    /** The fault lasts from second 10 to second 20. */
    private List<String> judge(Thresholds thresholds, Health health, String log) {
        story.outage(10, 20, new Outage.Absence(1, Story.at(10), Story.at(20)));
        return thresholds.judge(new Episode(story.outages.getLast(), story.history, List.of(health), List.of(log)));
    }
}
