package dev.hotcart.redis.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingWarningsTest {

    @Test
    void theShippedSettingsGetNoWarning() {
        assertThat(SettingWarnings.about(Map.of(
                        "maxmemory_policy", "noeviction", "aof_enabled", "1", "maxmemory", "100", "used_memory", "10")))
                .isEmpty();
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
