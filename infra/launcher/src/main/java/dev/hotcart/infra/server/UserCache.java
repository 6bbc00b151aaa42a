package dev.hotcart.infra.server;

import java.nio.file.Path;

/** The folder that all of a user's checkouts share. */
public final class UserCache {

    private UserCache() {}

    public static Path path() {
        String configured = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
        Path caches = configured.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(configured);
        return caches.resolve("hotcart").toAbsolutePath();
    }
}
