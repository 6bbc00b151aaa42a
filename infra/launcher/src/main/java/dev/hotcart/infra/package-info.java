/** Runs real MySQL, Redis and Kafka servers, for the launcher, the tests and the fault drills. */
@NullMarked
package dev.hotcart.infra;

import org.jspecify.annotations.NullMarked;
