/** The servers that the test JVMs of one Maven run share. */
@NullMarked
package dev.hotcart.infra.testrun;

import org.jspecify.annotations.NullMarked;
