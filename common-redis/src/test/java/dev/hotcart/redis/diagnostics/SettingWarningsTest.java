package dev.hotcart.redis.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingWarningsTest {

    @Test
    void theShippedSettingsGetNoWarning() {
        assertThat(SettingWarnings.about(Map.of(
                        "maxmemory_policy", "noeviction", "aof_enabled", "1", "maxmemory", "100", "used_memory", "10")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"6.2.14, true", "7.0.0, false", "10.0.1, false"})
    void aRedisBeforeSevenIsTooOld(String version, boolean tooOld) {
        assertThat(SettingWarnings.about(Map.of("redis_version", version, "maxmemory", "100")))
                .hasSize(tooOld ? 1 : 0)
                .allMatch(warning -> warning.contains(version + " is too old"));
    }

    @Test
    void evictionLostPersistenceAndAFullServerEachGetOne() {
        assertThat(SettingWarnings.about(Map.of(
                        "maxmemory_policy",
                        "volatile-lru",
                        "aof_enabled",
                        "0",
                        "maxmemory",
                        "100",
                        "used_memory",
                        "95")))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("volatile-lru"),
                        warning -> assertThat(warning).contains("appendonly"),
                        warning -> assertThat(warning).contains("90%"));
    }
}
