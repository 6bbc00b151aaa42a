package dev.hotcart.app.web;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.web.SecurityFilterChain;

/** All but the API and the actuator is pages and files that anyone may read. */
@Configuration(proxyBeanMethods = false)
class OpenPages {
    @Bean
    @Order(1)
    SecurityFilterChain openPagesFilterChain(HttpSecurity http) {
        return http.securityMatcher(request -> !request.getServletPath().startsWith("/api")
                        && !request.getServletPath().startsWith("/actuator"))
                .csrf(AbstractHttpConfigurer::disable)
                .authorizeHttpRequests(requests -> requests.anyRequest().permitAll())
                .build();
    }
}
