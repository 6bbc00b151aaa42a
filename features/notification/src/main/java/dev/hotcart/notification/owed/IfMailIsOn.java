package dev.hotcart.notification.owed;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;

/** Makes a bean only in a shop that has an SMTP host. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ConditionalOnExpression("!environment.getProperty('spring.mail.host', '').isBlank()")
public @interface IfMailIsOn {}
