/** The benchmark: peak rates under wrk, each against a yardstick that is measured in the same run. */
@NullMarked
package dev.hotcart.loadtest.bench;

import org.jspecify.annotations.NullMarked;
