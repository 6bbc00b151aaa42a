/** The Gatling scenarios. Each has a command, which prepares the shop and checks it afterwards, and a simulation. */
@NullMarked
package dev.hotcart.loadtest.load;

import org.jspecify.annotations.NullMarked;
