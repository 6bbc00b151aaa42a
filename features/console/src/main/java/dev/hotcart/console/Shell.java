package dev.hotcart.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hotcart.catalog.Linkable;
import dev.hotcart.catalog.ShopProfile;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The one HTML page, with a head for search engines and chat apps, which run no script. */
@Component
class Shell {
    private static final int MAX_DESCRIPTION_LENGTH = 300;

    private final String template = new ClassPathResource("static/index.html").getContentAsString(UTF_8);
    private final String languages = Stream.of(
                    new PathMatchingResourcePatternResolver().getResources("classpath*:static/languages/*.json"))
            .map(Resource::getFilename)
            .map(file -> requireNonNull(file).replace(".json", ""))
            .sorted()
            .collect(joining(" "));
    private final ShopProfile shop;
    private final JsonMapper json;

    Shell(ShopProfile shop, JsonMapper json) throws IOException {
        this.shop = shop;
        this.json = json;
    }

    Linkable.Preview frontPage() {
        return new Linkable.Preview(
                "/", shop.name(), "", shop.brand().logo(), Map.of("@type", "OnlineStore", "name", shop.name()));
    }

    /** @param preview empty for a page that is private, or does not exist */
    String render(String origin, Optional<Linkable.Preview> preview) {
        Document page = Jsoup.parse(template);
        Element head = page.head();
        page.title(preview.map(Linkable.Preview::title)
                        .filter(title -> !title.equals(shop.name()))
                        .map(title -> title + " · ")
                        .orElse("")
                + shop.name());
        meta(head, "name", "languages", languages);
        Optional.ofNullable(shop.brand().logo())
                .ifPresent(logo -> head.select("link[rel=icon]").attr("href", logo));
        preview.ifPresentOrElse(shown -> describe(head, origin, shown), () -> meta(head, "name", "robots", "noindex"));
        return page.outerHtml();
    }

    private void describe(Element head, String origin, Linkable.Preview preview) {
        String url = origin + preview.path();
        String description = preview.description()
                .replaceAll("\\s+", " ")
                .codePoints()
                .limit(MAX_DESCRIPTION_LENGTH)
                .mapToObj(Character::toString)
                .collect(joining());
        String image = requireNonNullElse(
                        preview.image(), requireNonNullElse(shop.brand().logo(), ""))
                .replaceFirst("^/(?!/)", Matcher.quoteReplacement(origin + "/"));
        head.appendElement("link").attr("rel", "canonical").attr("href", url);
        meta(head, "name", "description", description);
        meta(head, "name", "twitter:card", "summary_large_image");
        new TreeMap<>(Map.of(
                        "og:type",
                        "website",
                        "og:site_name",
                        shop.name(),
                        "og:title",
                        preview.title(),
                        "og:description",
                        description,
                        "og:url",
                        url,
                        "og:image",
                        image))
                .forEach((property, content) -> meta(head, "property", property, content));

        Map<String, Object> data = new TreeMap<>(preview.structuredData());
        data.putAll(Map.of("@context", "https://schema.org", "url", url, "description", description, "image", image));
        data.values().removeIf(""::equals);
        // Nothing escapes a script's text, and a "<" could end it.
        head.appendElement("script")
                .attr("type", "application/ld+json")
                .appendChild(new DataNode(json.writeValueAsString(data).replace("<", "\\u003c")));
    }

    private static void meta(Element head, String kind, String name, String content) {
        if (!content.isEmpty()) {
            head.appendElement("meta").attr(kind, name).attr("content", content);
        }
    }
}
