package dev.hotcart.customer.security;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.session.Sessions;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.WebSecurityCustomizer;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.StrictHttpFirewall;

/** Admin routes are guarded here by their path. A customer's routes guard themselves, by taking a {@link Caller}. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {

    @Bean
    SecurityFilterChain securityFilterChain(
            HttpSecurity http, Sessions sessions, AdminAccount admin, RateLimits limits) {
        return http
                // There are no cookies: nothing to forge, and nothing to keep between requests.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .addFilterBefore(new BearerTokenFilter(sessions, admin, limits), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> routes.requestMatchers("/actuator/health/**")
                        .permitAll()
                        .requestMatchers("/api/v1/admin/**", "/api/v1/demo/customers", "/actuator/**")
                        .hasRole("ADMIN")
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint((_, _, _) -> {
                            throw Caller.missing();
                        })
                        .accessDeniedHandler((_, _, _) -> {
                            throw new Problem(HttpStatus.FORBIDDEN, "forbidden", "This route is for the admin.");
                        }))
                .build();
    }

    /** They would wrap each filter of each request in a span and a timer. */
    @Bean
    SecurityObservationSettings noSecurityObservations() {
        return SecurityObservationSettings.noObservations();
    }

    @Bean
    WebSecurityCustomizer malformedRequestsAsProblems() {
        StrictHttpFirewall firewall = new StrictHttpFirewall();
        // Tomcat has checked these already, and the firewall would take the bytes of UTF-8 text for control characters.
        firewall.setAllowedHeaderValues(_ -> true);
        firewall.setAllowedParameterNames(_ -> true);
        return web -> web.httpFirewall(firewall).requestRejectedHandler((_, _, _) -> {
            throw Problem.invalid("request", "has a method or a path that is not allowed");
        });
    }
}
