package dev.hotcart.app.metrics;

import dev.hotcart.common.Sha256;
import java.security.MessageDigest;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

/** Lets Prometheus in with a token of its own, which opens nothing else. Without it, metrics need the admin. */
@Configuration(proxyBeanMethods = false)
class ScraperAccess {

    @Bean
    @Order(0)
    SecurityFilterChain scraperFilterChain(HttpSecurity http, @Value("${hotcart.metrics.token:}") String token) {
        byte[] expected = Sha256.of("Bearer " + token);
        return http.securityMatcher(request -> !token.isBlank()
                        && request.getRequestURI().equals("/actuator/prometheus")
                        && MessageDigest.isEqual(
                                expected, Sha256.of(String.valueOf(request.getHeader(HttpHeaders.AUTHORIZATION)))))
                .build();
    }
}
