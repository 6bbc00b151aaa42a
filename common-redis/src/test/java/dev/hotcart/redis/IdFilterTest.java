package dev.hotcart.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdFilterTest {

    private static final long WATERMARK = 1L << 58;

    @RegisterExtension
    static final RedisFixture redis = new RedisFixture();

    private final IdFilter filter = new IdFilter(redis.instances.getFirst(), "test:v1:filter");
    private final long[] ids = new Random(1).longs(500, 1, WATERMARK).toArray();

    @BeforeEach
    void build() {
        filter.replace(ids, WATERMARK);
    }

    @Test
    void passesEveryIdThatExistsAndFewOthers() {
        assertThat(LongStream.of(ids)).allMatch(filter::mayContain);
        assertThat(new Random(2).longs(1_000, 1, WATERMARK).filter(filter::mayContain))
                .hasSizeLessThan(5);
    }

    @Test
    void saysNothingOfIdsFromItsWatermarkOn() {
        assertThat(filter.mayContain(WATERMARK - 1)).isFalse();
        assertThat(filter.mayContain(WATERMARK)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bits", "watermark"})
    void hidesNothingWhenHalfOfItIsLost(String lost) {
        redis.backends.redis().getKeys().delete("{test:v1:filter}:" + lost);

        assertThat(filter.mayContain(WATERMARK - 1)).isTrue();
        assertThat(filter.watermark()).isEmpty();
    }

    @Test
    void hidesNothingWithoutRedis() {
        redis.whileDown(() -> assertThat(filter.mayContain(WATERMARK - 1)).isTrue());
    }
}
