/** What the labs run on: the shop, its obvious rival, breakpoints and the report. */
@NullMarked
package dev.hotcart.labs.rig;

import org.jspecify.annotations.NullMarked;
