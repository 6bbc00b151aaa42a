package dev.hotcart.common;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Validates an amount of {@link Money}. */
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = {})
@Min(0)
@Max(Money.MAX_AMOUNT)
public @interface Amount {
    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};
}
