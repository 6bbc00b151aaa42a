package dev.hotcart.console;

import static java.util.stream.Collectors.joining;

import dev.hotcart.catalog.Linkable;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.web.util.HtmlUtils;

/** Lists the public pages. A large shop's list is an index of parts, since one file may hold 50,000. */
@Component
class Sitemap {
    private static final int PATHS_PER_SECTION = 15_000;
    private static final int MAX_PARTS = 1_000;

    private final List<Linkable> sections;
    private final Limit limit;

    Sitemap(List<Linkable> sections, Limits limits) {
        this.sections = sections;
        this.limit = limits.named("sitemap");
    }

    String render(String origin, Optional<String> part) {
        if (part.isPresent() && !part.get().matches("\\d{1,3}")) {
            throw Problem.notFound("part of the sitemap");
        }
        return limit.call(() -> {
            int parts = part.isPresent() ? 1 : countParts();
            return parts > 1
                    ? xml(
                            "sitemapindex",
                            "sitemap",
                            IntStream.range(0, parts).mapToObj(number -> origin + "/sitemap.xml?part=" + number))
                    : xml(
                            "urlset",
                            "url",
                            pathsIn(part.map(Integer::parseInt).orElse(0)).map(path -> origin + path));
        });
    }

    private int countParts() {
        return (int) IntStream.range(1, MAX_PARTS)
                        .takeWhile(part -> sections.stream()
                                .anyMatch(section -> !section.paths(part * PATHS_PER_SECTION, 1)
                                        .isEmpty()))
                        .count()
                + 1;
    }

    private Stream<String> pathsIn(int part) {
        return Stream.concat(
                part == 0 ? Stream.of("/") : Stream.empty(),
                sections.stream()
                        .flatMap(section -> section.paths(part * PATHS_PER_SECTION, PATHS_PER_SECTION).stream()));
    }

    private static String xml(String root, String item, Stream<String> urls) {
        return urls.map(url -> "<%1$s><loc>%2$s</loc></%1$s>\n".formatted(item, HtmlUtils.htmlEscape(url, "UTF-8")))
                .collect(joining(
                        "",
                        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" + root
                                + " xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
                        "</" + root + ">\n"));
    }
}
