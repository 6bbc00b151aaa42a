package dev.hotcart.app.demo;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;

class PublicDemoGuardTest {
    private static final String PUBLISHED = "whsec_aG90Y2FydC1kZW1vLXdlYmhvb2stc2VjcmV0";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://shop.example.com",
                "http://203.0.113.7:8080/",
                "https://localhost.example.com",
                "http://[2001:db8::1]",
                "https://茶.example.com"
            })
    void theDemoRefusesAPublicUrlWithItsPublishedSecrets(String url) {
        assertThatThrownBy(() -> start(url, "hotcart-demo", PUBLISHED))
                .hasMessageContainingAll(url, "HOTCART_ADMIN_PASSWORD, HOTCART_WEBHOOK_SECRET", "docs/production.md");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "http://127.0.0.1:8080",
                "http://127.0.0.1:0",
                "http://localhost",
                "http://[::1]:8080",
                "http://[fd00::1]",
                "http://192.168.1.20:8080",
                "http://app:8080",
                "https://shop.test/"
            })
    void itStartsAtALocalOne(String url) {
        assertThatNoException().isThrownBy(() -> start(url, "hotcart-demo", PUBLISHED));
    }

    @Test
    void everySecretMustBeItsOwn() {
        assertThatThrownBy(() -> start("https://shop.example.com", "my own", "whsec_mine," + PUBLISHED))
                .hasMessageContaining("the demo's HOTCART_WEBHOOK_SECRET.");
        assertThatNoException().isThrownBy(() -> start("https://shop.example.com", "my own", "whsec_mine"));
    }

    private static void start(String url, String password, String webhookSecret) {
        try (var context = new AnnotationConfigApplicationContext()) {
            context.getEnvironment().setActiveProfiles("demo");
            context.getEnvironment()
                    .getPropertySources()
                    .addFirst(new MapPropertySource(
                            "test",
                            Map.of(
                                    "hotcart.shop.url",
                                    url,
                                    "hotcart.admin.password",
                                    password,
                                    "hotcart.webhook.secret",
                                    webhookSecret)));
            context.register(PublicDemoGuard.class);
            context.refresh();
        }
    }
}
