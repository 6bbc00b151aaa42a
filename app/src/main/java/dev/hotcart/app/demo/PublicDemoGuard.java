package dev.hotcart.app.demo;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.core.env.PropertySource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriComponentsBuilder.ParserType;

/** Stops a demo that has a public URL and published secrets, before any bean has touched the database. */
@Component
@Profile("demo")
class PublicDemoGuard implements BeanFactoryPostProcessor {
    private static final List<String> SECRETS =
            List.of("hotcart.admin.password", "hotcart.webhook.secret", "hotcart.metrics.token");
    /** A name with no dot, or below a domain that is kept for local use. */
    private static final Pattern LOCAL_NAME =
            Pattern.compile("([^.]*|.*\\.(localhost|local|test|internal|home\\.arpa))\\.?");

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        check(beans.getBean(Environment.class));
    }

    private static void check(Environment settings) {
        String url = settings.getProperty("hotcart.shop.url", "");
        if (!isPublic(url)) {
            return;
        }
        PropertySource<?> demo = publishedSettings();
        List<String> published = SECRETS.stream()
                // The webhook's setting is a list.
                .filter(name -> Stream.of(settings.getProperty(name, "").split("[,\\s]+"))
                        .anyMatch(value -> value.equals(demo.getProperty(name))))
                .map(name -> name.toUpperCase(Locale.ROOT).replace('.', '_'))
                .toList();
        if (!published.isEmpty()) {
            throw new IllegalStateException("""
                    HOTCART_SHOP_URL is public (%s), but anyone can read the demo's %s. For a real shop, see \
                    docs/production.md. For a public demo, in which anyone can pay for free, set your own, and \
                    HOTCART_ADMIN_RESET_PASSWORD=true once if it has run before.""".formatted(url, String.join(", ", published)));
        }
    }

    private static boolean isPublic(String url) {
        String host = Objects.toString(
                UriComponentsBuilder.fromUriString(url, ParserType.WHAT_WG)
                        .build()
                        .getHost(),
                "");
        try {
            InetAddress address = InetAddress.ofLiteral(host);
            boolean isUniqueLocal = address.getAddress().length == 16 && (address.getAddress()[0] & 0xfe) == 0xfc;
            return !(address.isLoopbackAddress()
                    || address.isSiteLocalAddress()
                    || address.isLinkLocalAddress()
                    || isUniqueLocal);
        } catch (IllegalArgumentException _) {
            return !LOCAL_NAME.matcher(host.toLowerCase(Locale.ROOT)).matches();
        }
    }

    private static PropertySource<?> publishedSettings() {
        try {
            return new YamlPropertySourceLoader()
                    .load("demo", new ClassPathResource("application-demo.yaml"))
                    .getFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
