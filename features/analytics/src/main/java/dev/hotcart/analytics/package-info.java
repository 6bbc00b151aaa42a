/** Leaderboards, unique visitors and active customers. It only listens, so it offers other modules no API. */
@NullMarked
package dev.hotcart.analytics;

import org.jspecify.annotations.NullMarked;
