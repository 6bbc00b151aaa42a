package dev.hotcart.stripe.client;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;

/** Makes a bean only in a shop that has a Stripe key. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ConditionalOnExpression("!environment.getProperty('hotcart.stripe.secret-key', '').isBlank()")
public @interface IfStripeIsOn {}
