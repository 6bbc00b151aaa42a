package dev.hotcart.redis.cache;

import dev.hotcart.common.capacity.Pace;
import dev.hotcart.redis.Redis;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.json.JsonMapper;

/** What all caches of an instance share. */
public record CacheContext(
        Redis redis, BooleanSupplier mysqlIsUp, JsonMapper json, Clock clock, MeterRegistry meters, Pace refreshPace) {}
