package dev.hotcart.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.hotcart.catalog.Linkable;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerRequest;
import org.springframework.web.servlet.function.ServerResponse;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** The paths outside the API. The script that draws each page has its own list, in routes.js. */
@Configuration(proxyBeanMethods = false)
class PageRoutes {
    private static final List<String> NOT_FOR_SEARCH = List.of(
            "/account",
            "/cart",
            "/control",
            "/forgot-password",
            "/login",
            "/office",
            "/orders",
            "/set-password",
            "/verify-email");

    private static final Pattern UNCLAIMED = Pattern.compile("/(?!api|actuator|docs|error|swagger|v3/)[^.]*");

    private final Shell shell;
    private final ContentSecurityPolicy policy;
    private final String shopUrl;

    PageRoutes(Shell shell, ContentSecurityPolicy policy, @Value("${hotcart.shop.url:}") String shopUrl) {
        this.shell = shell;
        this.policy = policy;
        this.shopUrl = StringUtils.trimTrailingCharacter(shopUrl, '/');
    }

    @Bean
    RouterFunction<ServerResponse> pages(List<Linkable> sections, Sitemap sitemap) {
        Map<String, Function<ServerRequest, ServerResponse>> routes = new LinkedHashMap<>();
        Stream.of("/", "/index.html", "/drops")
                .forEach(path ->
                        routes.put(path, request -> page(request, HttpStatus.OK, Optional.of(shell.frontPage()))));
        NOT_FOR_SEARCH.forEach(
                path -> routes.put(path + "/**", request -> page(request, HttpStatus.OK, Optional.empty())));
        sections.forEach(section -> routes.put("/" + section.section() + "/{id}", request -> pageIn(section, request)));
        routes.put(
                "/sitemap.xml",
                request -> text(HttpStatus.OK, "application/xml")
                        .body(sitemap.render(originOf(request), request.param("part"))));
        routes.put(
                "/robots.txt",
                request -> text(HttpStatus.OK, "text/plain")
                        .body(NOT_FOR_SEARCH.stream()
                                .map(path -> "Disallow: " + path + "\n")
                                .collect(joining(
                                        "", "User-agent: *\n", "Sitemap: " + originOf(request) + "/sitemap.xml\n"))));

        RouterFunctions.Builder router = RouterFunctions.route();
        routes.forEach((path, handler) -> router.GET(path, handler::apply).HEAD(path, handler::apply));
        router.route(PageRoutes::isLost, request -> page(request, HttpStatus.NOT_FOUND, Optional.empty()));
        return router.build();
    }

    /** A person's browser has asked for a path that is neither a file nor another part's. */
    private static boolean isLost(ServerRequest request) {
        return request.method().equals(HttpMethod.GET)
                && UNCLAIMED.matcher(request.path()).matches()
                && requireNonNullElse(request.headers().firstHeader("Accept"), "")
                        .startsWith("text/html");
    }

    /** In an outage the page still loads, and its script tries again. */
    private ServerResponse pageIn(Linkable section, ServerRequest request) {
        try {
            Optional<Linkable.Preview> preview = section.previewOf(request.pathVariable("id"));
            return page(request, preview.isPresent() ? HttpStatus.OK : HttpStatus.NOT_FOUND, preview);
        } catch (RuntimeException e) {
            if (Unavailable.explains(e)) {
                return page(request, HttpStatus.SERVICE_UNAVAILABLE, Optional.empty());
            }
            if (e instanceof Problem refusal) {
                return page(request, refusal.status(), Optional.empty());
            }
            throw e;
        }
    }

    private ServerResponse page(ServerRequest request, HttpStatus status, Optional<Linkable.Preview> preview) {
        return text(status, "text/html")
                .header("Content-Security-Policy", policy.header())
                .body(shell.render(originOf(request), preview));
    }

    private static ServerResponse.BodyBuilder text(HttpStatus status, String type) {
        ServerResponse.BodyBuilder response =
                ServerResponse.status(status).contentType(MediaType.valueOf(type + ";charset=UTF-8"));
        return status.is5xxServerError() ? response.header("Retry-After", "1") : response;
    }

    private String originOf(ServerRequest request) {
        return shopUrl.isEmpty()
                ? ServletUriComponentsBuilder.fromContextPath(request.servletRequest())
                        .toUriString()
                : shopUrl;
    }
}
