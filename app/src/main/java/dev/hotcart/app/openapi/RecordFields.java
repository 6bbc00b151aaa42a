package dev.hotcart.app.openapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.SpecVersion;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.core.Nullness;
import org.springframework.stereotype.Component;

/**
 * Declares which fields are required and which can be null, from their records.
 *
 * <p>A request must hold only what its constraints demand, which Swagger has declared already, and may send null for
 * whatever is {@code @Nullable}. An answer holds every field that {@code @JsonInclude} does not leave out. A record that
 * travels both ways is described as a request, which is the weaker promise.
 */
@Component
class RecordFields implements OpenApiCustomizer {

    @Override
    public void customise(OpenAPI document) {
        Set<String> inRequests = RequestSchemas.of(document);
        document.getComponents()
                .getSchemas()
                .forEach((name, schema) -> RecordLabels.takeFrom(schema)
                        .ifPresent(source -> Stream.of(source.getRecordComponents())
                                .forEach(field -> declare(field, schema, inRequests.contains(name)))));
    }

    private static void declare(RecordComponent field, Schema<?> owner, boolean inRequest) {
        Schema<?> property = owner.getProperties().get(field.getName());
        if (property == null) {
            return;
        }
        boolean nullable = Nullness.forMethodReturnType(field.getAccessor()) == Nullness.NULLABLE;
        boolean demanded = owner.getRequired() != null && owner.getRequired().contains(field.getName());
        boolean alwaysWritten = isAlwaysWritten(field, nullable);
        if (!inRequest && !demanded && alwaysWritten) {
            owner.addRequiredItem(field.getName());
        }
        if (nullable && !demanded && (inRequest || alwaysWritten)) {
            owner.addProperty(field.getName(), orNull(property));
        }
    }

    private static boolean isAlwaysWritten(RecordComponent field, boolean nullable) {
        Include include = Stream.of(field.getAccessor(), field.getDeclaringRecord())
                .map(element -> element.getAnnotation(JsonInclude.class))
                .filter(Objects::nonNull)
                .map(JsonInclude::value)
                .findFirst()
                .orElse(Include.ALWAYS);
        return include == Include.ALWAYS || (include == Include.NON_NULL && !nullable);
    }

    private static <T> Schema<?> orNull(Schema<T> schema) {
        if (schema.get$ref() != null || schema.getTypes() == null) {
            return new Schema<>(SpecVersion.V31)
                    .addAnyOfItem(schema)
                    .addAnyOfItem(new Schema<>(SpecVersion.V31).types(Set.of("null")));
        }
        schema.setTypes(new LinkedHashSet<>(schema.getTypes()));
        schema.addType("null");
        if (schema.getEnum() != null) {
            List<@Nullable T> values = new ArrayList<>(schema.getEnum());
            values.add(null);
            schema.setEnum(values);
        }
        return schema;
    }
}
