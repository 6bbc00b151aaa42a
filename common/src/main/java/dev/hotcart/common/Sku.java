package dev.hotcart.common;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import jakarta.validation.ReportAsSingleViolation;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Validates the form of a SKU. */
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = {})
@ReportAsSingleViolation
@NotNull
@Pattern(regexp = Sku.FORM)
public @interface Sku {
    String FORM = "[^\\p{Cc}\\p{Zl}\\p{Zp}]{1,64}";

    String message() default "must be 1 to 64 printable characters";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};
}
