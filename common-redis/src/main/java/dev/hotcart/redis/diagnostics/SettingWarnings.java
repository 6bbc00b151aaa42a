package dev.hotcart.redis.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds, in a server's INFO, the settings that would hurt this application. */
final class SettingWarnings {

    private static final double NEARLY_FULL = 0.9;

    /** For {@code PEXPIRE ... NX}. */
    private static final int LEAST_MAJOR_VERSION = 7;

    private SettingWarnings() {}

    static List<String> about(Map<String, String> info) {
        List<String> warnings = new ArrayList<>();
        String version = info.getOrDefault("redis_version", "");
        if (version.matches("\\d\\..*") && Character.digit(version.charAt(0), 10) < LEAST_MAJOR_VERSION) {
            warnings.add("Redis " + version + " is too old: the shop's scripts need " + LEAST_MAJOR_VERSION
                    + ".0 or later.");
        }
        String policy = info.getOrDefault("maxmemory_policy", "noeviction");
        if (!policy.equals("noeviction")) {
            warnings.add("maxmemory-policy is " + policy
                    + ": Redis may silently drop carts, locks and timers. Use noeviction.");
        }
        if ("0".equals(info.get("aof_enabled"))) {
            warnings.add("appendonly is off: a crash loses all that lives only in Redis since its last snapshot.");
        }
        if ("err".equals(info.get("aof_last_write_status")) || "err".equals(info.get("rdb_last_bgsave_status"))) {
            warnings.add("The last write to disk failed: Redis may start to refuse writes.");
        }
        long max = Long.parseLong(info.getOrDefault("maxmemory", "0"));
        if (max == 0) {
            warnings.add(
                    "maxmemory is not set: the system will kill a full Redis instead of letting it refuse writes.");
        } else if (Long.parseLong(info.getOrDefault("used_memory", "0")) > max * NEARLY_FULL) {
            warnings.add("Over 90% of maxmemory is in use: when it is full, the shop goes on without Redis.");
        }
        return warnings;
    }
}
