package dev.hotcart.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotcart.testkit.Client;
import dev.hotcart.testkit.Json;
import dev.hotcart.testkit.Project;
import dev.hotcart.testkit.TestShop;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MetricsTest {

    private static final Pattern METRIC_NAME = Pattern.compile("\\b(?:hotcart|http|jvm|hikaricp|process)_\\w+");

    private final TestShop shop = TestShop.shared();
    private final Client prometheus = shop.visitor().as("", "hotcart-demo-metrics");

    @Test
    void metricsAreNotOpenToThePublic() {
        shop.visitor().getRoot("/actuator/prometheus").expect(401);
        shop.newCustomer().getRoot("/actuator/prometheus").expect(403);
        shop.admin().getRoot("/actuator/prometheus").expect(200);
        prometheus.getRoot("/actuator/prometheus").expect(200);
        prometheus.get("/admin/audit").expect(401);
    }

    @Test
    void everyMetricThatTheDashboardNamesExists() throws IOException {
        Client customer = shop.newCustomer();
        customer.pay(customer.order(shop.newItem(100, 1), 1).expect(201).id()).expect(200);
        JsonNode dashboard =
                Json.parse(Files.readString(Project.ROOT.resolve("infra/grafana/dashboards/hotcart.json")));

        String scraped = prometheus.getRoot("/actuator/prometheus").body();

        assertThat(dashboard.findValuesAsString("expr").stream()
                        .flatMap(query -> METRIC_NAME.matcher(query).results())
                        .map(MatchResult::group))
                .hasSizeGreaterThan(10)
                .allSatisfy(name -> assertThat(scraped).as(name).containsPattern("(?m)^" + name + "[{ ]"));
        assertThat(scraped).contains("outcome=\"placed\"");
    }
}
