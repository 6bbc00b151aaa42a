/** The parts of the OpenAPI document that no one controller knows. */
@NullMarked
package dev.hotcart.app.openapi;

import org.jspecify.annotations.NullMarked;
