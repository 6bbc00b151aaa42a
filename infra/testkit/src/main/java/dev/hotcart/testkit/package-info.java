/** Runs the modules on the test classpath as a shop, on real servers, and calls it over HTTP. */
@NullMarked
package dev.hotcart.testkit;

import org.jspecify.annotations.NullMarked;
