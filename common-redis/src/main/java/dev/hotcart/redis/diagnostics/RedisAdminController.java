package dev.hotcart.redis.diagnostics;

import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.redis.CacheReport;
import dev.hotcart.redis.Caches;
import dev.hotcart.redis.Redis;
import dev.hotcart.redis.TieredCache;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
class RedisAdminController {

    record RedisReport(boolean available, List<CacheReport> caches, List<ServerReport> servers) {}

    record KeyCount(long keys) {}

    private final Caches caches;
    private final RedisInspector inspector;

    RedisAdminController(Caches caches, RedisInspector inspector) {
        this.caches = caches;
        this.inspector = inspector;
    }

    @Operation(summary = "Report on this instance's caches and on each Redis master")
    @GetMapping("/admin/redis")
    RedisReport inspectRedis() {
        List<ServerReport> servers = Redis.orElse(inspector::inspectMasters, List::of);
        return new RedisReport(
                !servers.isEmpty(),
                caches.all().stream().map(TieredCache::report).toList(),
                servers);
    }

    @Operation(summary = "Empty a cache, in Redis and on every instance")
    @DeleteMapping("/admin/caches/{name}")
    KeyCount evictCache(@Parameter(example = "products") @PathVariable String name) {
        return new KeyCount(caches.named(name).evictAll());
    }

    @Operation(summary = "Load what a cache will probably be asked for")
    @PostMapping("/admin/caches/{name}/warm-up")
    KeyCount warmUpCache(@Parameter(example = "products") @PathVariable String name) {
        Deadline.lift();
        return new KeyCount(caches.named(name).warmUp());
    }
}
