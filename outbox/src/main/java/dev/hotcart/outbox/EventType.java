package dev.hotcart.outbox;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names an event record. The part before the dot names its topic: {@code order.paid} goes to {@code hotcart.order}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface EventType {

    String value();

    /** Goes up only when a field changes its meaning. New fields keep the number. */
    int schemaVersion() default 1;
}
