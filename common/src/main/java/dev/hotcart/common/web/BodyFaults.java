package dev.hotcart.common.web;

import dev.hotcart.common.Problem.FieldFault;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds all that is wrong with a body. Jackson stops at the first fault, so each is cut out to uncover the next. */
final class BodyFaults {

    static final int MAX_REPORTED = 20;

    private final JsonMapper json;
    private final Validator validator;
    private final Map<String, String> messages = new LinkedHashMap<>();

    BodyFaults(JsonMapper json, Validator validator) {
        this.json = json;
        this.validator = validator;
    }

    static FieldFault faultOf(ConstraintViolation<?> violation) {
        return new FieldFault(violation.getPropertyPath().toString(), violation.getMessage());
    }

    List<FieldFault> find(byte[] body, Class<?> type) {
        JsonNode tree;
        try {
            tree = json.readTree(body);
        } catch (JacksonException e) {
            return List.of(new FieldFault("body", "is not valid JSON: " + e.getOriginalMessage()));
        }
        boolean more = true;
        for (int round = 0; more && round < MAX_REPORTED; round++) {
            try {
                validator.validate(json.treeToValue(tree, type)).stream()
                        .map(BodyFaults::faultOf)
                        .forEach(fault -> messages.putIfAbsent(fault.field(), fault.message()));
                more = false;
            } catch (JacksonException e) {
                more = noteAndCutOut(e, tree);
            }
        }
        return messages.entrySet().stream()
                .limit(MAX_REPORTED)
                .map(fault -> new FieldFault(fault.getKey(), fault.getValue()))
                .toList();
    }

    private boolean noteAndCutOut(JacksonException fault, JsonNode tree) {
        if (fault.getPath().isEmpty()) {
            messages.put("body", "must be a JSON object");
            return false;
        }
        StringBuilder field = new StringBuilder();
        JsonNode parent = tree;
        JsonNode node = tree;
        for (JacksonException.Reference step : fault.getPath()) {
            String name = step.getPropertyName();
            field.append(name == null ? "[" + step.getIndex() + "]" : (field.isEmpty() ? "" : ".") + name);
            parent = node;
            node = name == null ? node.path(step.getIndex()) : node.path(name);
        }
        boolean isNew = messages.putIfAbsent(field.toString(), describe(fault)) == null;
        JacksonException.Reference last = fault.getPath().getLast();
        if (parent instanceof ObjectNode object) {
            object.remove(last.getPropertyName());
        } else if (parent instanceof ArrayNode array && array.has(last.getIndex())) {
            array.setNull(last.getIndex());
        }
        return isNew;
    }

    private static String describe(JacksonException fault) {
        return switch (fault) {
            case UnrecognizedPropertyException _ -> "is not a known field";
            case MismatchedInputException mismatch
            when mismatch.getTargetType() != null -> Expected.of(mismatch.getTargetType());
            default -> "is out of range";
        };
    }
}
