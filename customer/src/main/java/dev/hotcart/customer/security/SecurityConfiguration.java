package dev.hotcart.customer.security;

import dev.hotcart.common.Problem;
import jakarta.servlet.DispatcherType;
import java.util.List;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.WebSecurityCustomizer;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.security.oauth2.server.resource.web.authentication.BearerTokenAuthenticationFilter;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Denies whatever no {@link RouteRule} allows. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {

    @Bean
    SecurityFilterChain securityFilterChain(
            HttpSecurity http,
            TokenIntrospection tokens,
            RateLimits limits,
            @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes) {
        List<RouteRule> rules = RouteRule.of(routes);
        Refusals refusals = new Refusals(rules, limits);
        var bearerTokens = new BearerTokenAuthenticationFilter(
                tokens,
                request -> Tokens.of(request)
                        .map(BearerTokenAuthenticationToken::new)
                        .orElse(null));
        return http
                // There are no cookies: nothing to forge, and nothing to keep between requests.
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .addFilter(bearerTokens)
                .authorizeHttpRequests(requests -> {
                    // These go on with a request that has been let in.
                    requests.dispatcherTypeMatchers(DispatcherType.ASYNC, DispatcherType.ERROR, DispatcherType.FORWARD)
                            .permitAll();
                    requests.requestMatchers("/api/**")
                            .access((caller, call) ->
                                    RouteRule.accessOf(rules, call.getRequest()).authorize(caller, call));
                    requests.requestMatchers("/actuator/health/**").permitAll();
                    requests.requestMatchers("/actuator/**").hasRole(Role.ADMIN.name());
                    requests.anyRequest().denyAll();
                })
                .exceptionHandling(denials -> denials.authenticationEntryPoint((request, _, _) -> {
                            throw refusals.of(request);
                        })
                        .accessDeniedHandler((request, _, _) -> {
                            throw refusals.of(request);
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
