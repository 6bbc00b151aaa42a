package dev.hotcart.pricing.arithmetic;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.jspecify.annotations.Nullable;

/** Validates a percent. */
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = Percent.Check.class)
public @interface Percent {

    String message() default "must be from 0 to 100, with up to four decimals";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    class Check implements ConstraintValidator<Percent, Double> {

        @Override
        public boolean isValid(@Nullable Double percent, ConstraintValidatorContext context) {
            return percent == null
                    || (percent >= 0 && percent <= 100 && Percents.of(percent).scale() <= 4);
        }
    }
}
