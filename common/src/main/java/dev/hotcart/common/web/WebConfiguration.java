package dev.hotcart.common.web;

import dev.hotcart.common.capacity.Limits;
import io.micrometer.observation.ObservationRegistry;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.validation.autoconfigure.ValidationConfigurationCustomizer;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.xml.AbstractXmlHttpMessageConverter;
import org.springframework.web.filter.RequestContextFilter;
import org.springframework.web.filter.ServerHttpObservationFilter;
import org.springframework.web.method.HandlerTypePredicate;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.PathMatchConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

    @Bean
    static WebMvcRegistrations shortcuts(ObjectProvider<RequestBodies> bodies, Limits limits) {
        return new WebMvcRegistrations() {
            @Override
            public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
                return new RoutesByShape();
            }

            @Override
            public RequestMappingHandlerAdapter getRequestMappingHandlerAdapter() {
                return new DirectCalls(new BodyArguments(bodies.getObject(), limits));
            }
        };
    }

    /** Only for traces. Switched off, it would still build a context for each request. */
    @Bean
    @ConditionalOnBooleanProperty(name = "hotcart.tracing.enabled", havingValue = false, matchIfMissing = true)
    static FilterRegistrationBean<ServerHttpObservationFilter> noObservationFilter() {
        var registration = new FilterRegistrationBean<>(new ServerHttpObservationFilter(ObservationRegistry.NOOP));
        registration.setEnabled(false);
        return registration;
    }

    /** No filter of the shop's asks for the current request, and Spring MVC provides it to the controllers itself. */
    @Bean
    static FilterRegistrationBean<RequestContextFilter> noRequestContextFilter() {
        var registration = new FilterRegistrationBean<>(new RequestContextFilter());
        registration.setEnabled(false);
        return registration;
    }

    /** By default the validator asks Hibernate about each field, whether it has been loaded. No request is an entity. */
    @Bean
    static ValidationConfigurationCustomizer allFieldsAreLoaded() {
        return validation -> validation.traversableResolver(new AllFieldsLoaded());
    }

    @Override
    public void configurePathMatch(PathMatchConfigurer paths) {
        paths.addPathPrefix("/api/v1", HandlerTypePredicate.forBasePackage("dev.hotcart"));
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        // Spring asks each converter about each answer, and nothing here is XML.
        converters.configureMessageConvertersList(
                list -> list.removeIf(AbstractXmlHttpMessageConverter.class::isInstance));
    }

    /** Otherwise an order could be placed and then answered with 406, for an Accept header that names no JSON. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }

    @Override
    public void addFormatters(FormatterRegistry formats) {
        formats.addConverter(new Times());
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new CallerArguments());
    }
}
