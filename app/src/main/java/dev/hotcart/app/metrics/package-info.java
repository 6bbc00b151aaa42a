/** Metrics for Prometheus, and who may read them. */
@NullMarked
package dev.hotcart.app.metrics;

import org.jspecify.annotations.NullMarked;
