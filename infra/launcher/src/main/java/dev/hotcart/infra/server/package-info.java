/** How each server is installed, configured and known to be ready. */
@NullMarked
package dev.hotcart.infra.server;

import org.jspecify.annotations.NullMarked;
