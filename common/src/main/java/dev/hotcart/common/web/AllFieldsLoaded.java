package dev.hotcart.common.web;

import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import java.lang.annotation.ElementType;

/** Lets the validator read every field. */
final class AllFieldsLoaded implements TraversableResolver {

    @Override
    public boolean isReachable(Object bean, Path.Node field, Class<?> root, Path path, ElementType kind) {
        return true;
    }

    @Override
    public boolean isCascadable(Object bean, Path.Node field, Class<?> root, Path path, ElementType kind) {
        return true;
    }
}
