package dev.hotcart.console;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Only the console's page gets the policy: Swagger UI needs inline styles, and the API serves no documents. */
@Configuration(proxyBeanMethods = false)
class ContentSecurityPolicy {

    /** With Trusted Types required and none allowed, the browser parses no string as HTML without sanitising it. */
    private static final String POLICY = String.join(
            "; ",
            "default-src 'none'",
            "script-src 'self'",
            "style-src 'self'",
            // An imported product's pictures stay on the host that its file names.
            "img-src 'self' https:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            "frame-ancestors 'none'",
            "require-trusted-types-for 'script'",
            "trusted-types 'none'");

    @Bean
    FilterRegistrationBean<Filter> consolePolicyFilter() {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>((request, response, chain) -> {
            ((HttpServletResponse) response).setHeader("Content-Security-Policy", POLICY);
            chain.doFilter(request, response);
        });
        registration.addUrlPatterns("/", "/index.html");
        return registration;
    }
}
