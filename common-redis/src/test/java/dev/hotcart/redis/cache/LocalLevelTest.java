package dev.hotcart.redis.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.redis.CachePolicy;
import dev.hotcart.testkit.TestClock;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LocalLevelTest {

    private final LocalLevel<String> local =
            new LocalLevel<>(CachePolicy.standard(Duration.ofDays(1), 1 << 20), new TestClock());
    private final CacheEntry<String> entry = new CacheEntry<>(1, 0, 0, "text", 6);

    @Test
    void aReadThatBeganBeforeAGapIsKeptButNotTrusted() {
        LocalLevel.Check beforeTheGap = local.beginCheck();
        local.distrustAll();

        local.offer("key", entry, beforeTheGap);
        assertThat(local.trusted("key")).isNull();
        assertThat(local.lastKnown("key")).contains(entry);

        local.offer("key", entry, local.beginCheck());
        assertThat(local.trusted("key")).isEqualTo(entry);
    }
}
