package dev.hotcart.loadtest.drill.rig;

import dev.hotcart.infra.ServerProcess;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import tools.jackson.databind.json.JsonMapper;

/**
 * What an instance tells an orchestrator.
 *
 * @param status empty if it did not answer
 */
public record Health(String status, boolean live, boolean ready) {

    private static final int TIMEOUT_MILLIS = 5_000;

    public static Health of(ServerProcess instance) {
        return new Health(
                statusOf(instance, ""),
                statusOf(instance, "/liveness").equals("UP"),
                statusOf(instance, "/readiness").equals("UP"));
    }

    public static boolean isWhole(ServerProcess instance) {
        return statusOf(instance, "").equals("UP");
    }

    private static String statusOf(ServerProcess instance, String group) {
        try {
            URI url = URI.create("http://%s/actuator/health%s".formatted(instance.endpoint(), group));
            var probe = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
            probe.setConnectTimeout(TIMEOUT_MILLIS);
            probe.setReadTimeout(TIMEOUT_MILLIS);
            try (InputStream body = probe.getResponseCode() == 200 ? probe.getInputStream() : probe.getErrorStream()) {
                return JsonMapper.shared()
                        .readTree(body.readAllBytes())
                        .path("status")
                        .asString("");
            }
        } catch (IOException _) {
            return "";
        }
    }
}
