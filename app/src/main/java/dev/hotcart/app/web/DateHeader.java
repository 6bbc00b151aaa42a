package dev.hotcart.app.web;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;

/** Pages count down by an answer's Date, so it comes from the clock that opens sales and closes orders. */
@Configuration(proxyBeanMethods = false)
class DateHeader {

    @Bean
    FilterRegistrationBean<Filter> dateHeaderFilter(Clock clock) {
        FilterRegistrationBean<Filter> registration = new FilterRegistrationBean<>((request, response, chain) -> {
            // Tomcat formats each value once, and with whole seconds there is one a second.
            ((HttpServletResponse) response).setDateHeader(HttpHeaders.DATE, clock.millis() / 1000 * 1000);
            chain.doFilter(request, response);
        });
        registration.addUrlPatterns("/api/*");
        registration.setOrder(Ordered.HIGHEST_PRECEDENCE + 1);
        return registration;
    }
}
