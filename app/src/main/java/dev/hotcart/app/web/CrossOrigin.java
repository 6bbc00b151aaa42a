package dev.hotcart.app.web;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.filter.CorsFilter;

/** Lets the pages of the listed origins call the API (CORS). */
@Configuration(proxyBeanMethods = false)
class CrossOrigin {
    private static final Pattern ORIGIN = Pattern.compile("https?://[^/?#*@\\s]+/?");

    /** It comes before admission, or a browser could not read the Retry-After of a 503. */
    @Bean
    FilterRegistrationBean<Filter> crossOriginFilter(@Value("${hotcart.cors.origins:}") List<String> origins) {
        CorsConfiguration allowed = allowing(origins);
        // Any other origin gets no permission but no refusal either: behind a proxy, the console can look like one.
        CorsFilter cors = new CorsFilter(
                request -> allowed.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) == null ? null : allowed);
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>((request, response, chain) -> {
            ((HttpServletResponse) response).addHeader(HttpHeaders.VARY, HttpHeaders.ORIGIN);
            cors.doFilter(request, response, chain);
        });
        registration.addUrlPatterns("/api/*");
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE + 1);
        registration.setEnabled(!origins.isEmpty());
        return registration;
    }

    private static CorsConfiguration allowing(List<String> origins) {
        origins.stream().filter(ORIGIN.asMatchPredicate().negate()).findFirst().ifPresent(wrong -> {
            throw new IllegalArgumentException(
                    "HOTCART_CORS_ORIGINS takes origins such as https://shop.example.com, with commas between them, not "
                            + wrong);
        });
        CorsConfiguration allowed = new CorsConfiguration();
        allowed.setAllowedOrigins(origins);
        allowed.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        allowed.addAllowedHeader(CorsConfiguration.ALL);
        allowed.setExposedHeaders(List.of(
                "Retry-After", "ETag", "Date", "Idempotent-Replayed", "RateLimit", "RateLimit-Policy", "X-Request-Id"));
        allowed.setMaxAge(Duration.ofHours(2));
        return allowed;
    }
}
