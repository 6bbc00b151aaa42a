/** A stateful stand-in for the part of Stripe's HTTP API that Hotcart uses, for tests and drills. */
@NullMarked
package dev.hotcart.fakestripe;

import org.jspecify.annotations.NullMarked;
