/** A check for bots on signing up and entering, by Cloudflare Turnstile's protocol. */
@NullMarked
package dev.hotcart.drop.botcheck;

import org.jspecify.annotations.NullMarked;
