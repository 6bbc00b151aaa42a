package dev.hotcart.common;

import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads an id, which is the one number that may come as a string. */
final class IdReader extends ValueDeserializer<Long> {

    @Override
    public Long deserialize(JsonParser parser, DeserializationContext context) {
        try {
            return Long.valueOf(parser.getValueAsString(""));
        } catch (NumberFormatException _) {
            return context.reportInputMismatch(AsString.class, "not an id");
        }
    }
}
