package dev.hotcart.common.web;

import dev.hotcart.common.AsString;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import org.springframework.util.ClassUtils;

/** Says in a user's words what a value of some Java type looks like. */
final class Expected {

    private static final Map<Class<?>, String> FORMS = Map.of(
            AsString.class,
            "an id that the shop gave out",
            String.class,
            "a string of valid Unicode",
            Integer.class,
            "a whole number",
            Long.class,
            "a whole number",
            Double.class,
            "a number",
            Boolean.class,
            "true or false",
            Instant.class,
            "an RFC 3339 time from 1970 on, such as 2030-01-31T12:00:00Z",
            LocalDate.class,
            "a date such as 2030-01-31",
            YearMonth.class,
            "a month such as 2030-01");

    private Expected() {}

    static String of(Class<?> type) {
        if (type.isEnum()) {
            return "must be one of " + Arrays.toString(type.getEnumConstants());
        }
        String otherwise = Collection.class.isAssignableFrom(type)
                ? "a list of at most " + StrictValues.MAX_LIST_LENGTH
                : "an object";
        return "must be " + FORMS.getOrDefault(ClassUtils.resolvePrimitiveIfNecessary(type), otherwise);
    }
}
