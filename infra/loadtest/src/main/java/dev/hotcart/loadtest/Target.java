package dev.hotcart.loadtest;

import dev.hotcart.infra.Stack;
import dev.hotcart.loadtest.api.ShopClient;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The shop that a command talks to. */
public final class Target {

    @Option(
            names = "--url",
            paramLabel = "URL",
            showDefaultValue = Visibility.NEVER,
            description = "A shop other than that of ./hotcart up; repeat it for several instances.")
    List<URI> urls = new ArrayList<>();

    public static Path home() {
        return Path.of(System.getenv().getOrDefault("HOTCART_HOME", ".hotcart"))
                .toAbsolutePath()
                .normalize();
    }

    /** A client for each instance, all of which have answered. */
    public List<ShopClient> instances() {
        List<ShopClient> instances = urls.isEmpty()
                ? Stack.open(home()).map(ShopClient::ofInstances).orElse(List.of())
                : urls.stream().map(ShopClient::new).toList();
        if (instances.isEmpty()) {
            throw new LoadTestException("No shop is running: start one with ./hotcart up, or give its --url.");
        }
        instances.forEach(ShopClient::requireShop);
        return instances;
    }
}
