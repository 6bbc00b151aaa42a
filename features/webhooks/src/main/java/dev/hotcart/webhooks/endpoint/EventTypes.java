package dev.hotcart.webhooks.endpoint;

import dev.hotcart.outbox.EventType;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.AnnotatedBeanDefinition;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AnnotationTypeFilter;
import org.springframework.util.function.SingletonSupplier;

/** The types of event that a webhook can ask for: by name, as {@code order.*}, or as {@code *}. */
final class EventTypes {
    /** These concern mailed links, sessions and tokens, and never leave the shop. */
    private static final List<String> PRIVATE_PREFIXES =
            List.of("customer.link-", "customer.session-", "customer.api-key-");

    private static final Supplier<List<String>> ALL = SingletonSupplier.of(EventTypes::scan);

    private EventTypes() {}

    /** Those of the modules that this shop has, in alphabetical order. */
    static List<String> all() {
        return ALL.get();
    }

    static boolean matches(String pattern, String type) {
        boolean isNamed = pattern.equals("*")
                || pattern.equals(type)
                || pattern.equals(type.substring(0, type.indexOf('.') + 1) + "*");
        return isNamed && mayLeave(type);
    }

    private static boolean mayLeave(String type) {
        return PRIVATE_PREFIXES.stream().noneMatch(type::startsWith);
    }

    private static List<String> scan() {
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter(new AnnotationTypeFilter(EventType.class));
        return scanner.findCandidateComponents("dev.hotcart").stream()
                .map(found -> ((AnnotatedBeanDefinition) found)
                        .getMetadata()
                        .getAnnotations()
                        .get(EventType.class)
                        .getString("value"))
                .filter(EventTypes::mayLeave)
                .distinct()
                .sorted()
                .toList();
    }
}
