package dev.hotcart.app.openapi;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;

/**
 * Labels each schema with the record that it was made from, for {@link RecordFields}. The label is on the schema,
 * because Swagger shares one converter between all the applications of a JVM.
 */
@Component
class RecordLabels implements ModelConverter {

    private static final String LABEL = "x-record";

    /** Takes the label off, so that it is not published. */
    static Optional<Class<?>> takeFrom(Schema<?> schema) {
        return Optional.ofNullable(schema.getExtensions())
                .map(extensions -> (String) extensions.remove(LABEL))
                .map(name -> ClassUtils.resolveClassName(name, RecordLabels.class.getClassLoader()));
    }

    static String nameOf(String reference) {
        return reference.substring(Components.COMPONENTS_SCHEMAS_REF.length());
    }

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> schema = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        if (schema == null || type.getType() == null) {
            return schema;
        }
        Class<?> source = Json31.mapper().constructType(type.getType()).getRawClass();
        Schema<?> model =
                schema.get$ref() == null ? schema : context.getDefinedModels().get(nameOf(schema.get$ref()));
        if (source.isRecord() && model != null && model.getProperties() != null) {
            model.addExtension(LABEL, source.getName());
        }
        return schema;
    }
}
