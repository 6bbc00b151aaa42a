package dev.hotcart.infra.cli;

import dev.hotcart.infra.Stack;
import java.util.List;
import java.util.Map;

/** What {@code up} prints once the stack is ready. */
final class Welcome {

    private Welcome() {}

    static String of(Stack stack) {
        List<String> urls = stack.instances().stream()
                .map(instance -> "http://" + instance.endpoint())
                .toList();
        if (urls.isEmpty()) {
            return "MySQL, Redis and Kafka are up: ./hotcart status --json has their ports.";
        }
        Map<String, String> settings = stack.options().environment();
        return """

                Hotcart is up.

                  Shop      %1$s
                  API docs  %2$s/docs
                  Mail      %5$s
                  Admin     %3$s / %4$s

                Try it:

                  curl %2$s/api/v1/products
                """.formatted(
                        String.join("  ", urls),
                        urls.getFirst(),
                        settings.getOrDefault("HOTCART_ADMIN_EMAIL", "admin@example.com"),
                        settings.containsKey("HOTCART_ADMIN_PASSWORD") ? "your HOTCART_ADMIN_PASSWORD" : "hotcart-demo",
                        mailOf(stack));
    }

    private static String mailOf(Stack stack) {
        String own = stack.options().environment().get("SPRING_MAIL_HOST");
        if (own != null) {
            return own.isBlank() ? "off" : "goes to " + own;
        }
        return stack.mail()
                .map(mailpit -> "http://" + mailpit.endpoint())
                .orElse("off: install Mailpit or micromamba to see it");
    }
}
