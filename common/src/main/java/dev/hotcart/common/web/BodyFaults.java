package dev.hotcart.common.web;

import static java.util.Comparator.comparing;

import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import jakarta.validation.ConstraintViolation;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says in a user's words what is wrong with a body. */
final class BodyFaults {

    static final int MAX_REPORTED = 20;

    private BodyFaults() {}

    /** Jackson stops at the first value that it cannot read. */
    static Problem of(JacksonException fault) {
        if (fault instanceof StreamReadException && !(fault instanceof InputCoercionException)) {
            return Problem.invalid("body", "is not valid JSON: " + fault.getOriginalMessage());
        }
        if (fault.getPath().isEmpty()) {
            return Problem.invalid("body", "must be a JSON object");
        }
        StringBuilder field = new StringBuilder();
        for (JacksonException.Reference step : fault.getPath()) {
            String name = step.getPropertyName();
            field.append(name == null ? "[" + step.getIndex() + "]" : (field.isEmpty() ? "" : ".") + name);
        }
        return Problem.invalid(field.toString(), describe(fault));
    }

    static Problem of(Set<? extends ConstraintViolation<?>> violations) {
        return Problem.invalid(violations.stream()
                .map(violation -> new FieldFault(violation.getPropertyPath().toString(), violation.getMessage()))
                .sorted(comparing(FieldFault::field))
                .limit(MAX_REPORTED)
                .toList());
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
