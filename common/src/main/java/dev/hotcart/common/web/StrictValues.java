package dev.hotcart.common.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.std.DelegatingDeserializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.CollectionType;

/** Readers for the values that Jackson would otherwise guess at, or that MySQL could not store as they are. */
final class StrictValues {

    static final int MAX_LIST_LENGTH = 2_000;

    private StrictValues() {}

    static SimpleModule module() {
        return new SimpleModule()
                .setDeserializerModifier(new ShortLists())
                .addDeserializer(String.class, new Text())
                .addDeserializer(Instant.class, new Time())
                .addKeyDeserializer(String.class, new Key());
    }

    private static String wholeText(String text, DeserializationContext context) {
        // Half a surrogate pair is legal in JSON, but would be stored as a question mark.
        return UTF_8.newEncoder().canEncode(text) ? text : context.reportInputMismatch(String.class, "broken Unicode");
    }

    private static final class Text extends ValueDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) {
            return parser.hasToken(JsonToken.VALUE_STRING)
                    ? wholeText(parser.getString(), context)
                    : context.reportInputMismatch(String.class, "not text");
        }
    }

    /** Refuses a list that no route would take, before each of its elements is validated. */
    private static final class ShortLists extends ValueDeserializerModifier {
        @Override
        public ValueDeserializer<?> modifyCollectionDeserializer(
                DeserializationConfig config,
                CollectionType type,
                BeanDescription.Supplier bean,
                ValueDeserializer<?> list) {
            return new ShortList(list);
        }
    }

    private static final class ShortList extends DelegatingDeserializer {
        ShortList(ValueDeserializer<?> list) {
            super(list);
        }

        @Override
        protected ValueDeserializer<?> newDelegatingInstance(ValueDeserializer<?> list) {
            return new ShortList(list);
        }

        @Override
        public Object deserialize(JsonParser parser, DeserializationContext context) {
            Object list = super.deserialize(parser, context);
            return ((Collection<?>) list).size() <= MAX_LIST_LENGTH
                    ? list
                    : context.reportInputMismatch(List.class, "too long");
        }
    }

    private static final class Key extends KeyDeserializer {
        @Override
        public String deserializeKey(String key, DeserializationContext context) {
            return wholeText(key, context);
        }
    }

    private static final class Time extends ValueDeserializer<Instant> {
        @Override
        public Instant deserialize(JsonParser parser, DeserializationContext context) {
            try {
                return new Times().convert(parser.getValueAsString(""));
            } catch (DateTimeException _) {
                return context.reportInputMismatch(Instant.class, "not a time");
            }
        }
    }
}
