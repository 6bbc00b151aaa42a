/** What the leaderboards share: a sorted set for each period, and one order for ties. */
@NullMarked
package dev.hotcart.analytics.leaderboard;

import org.jspecify.annotations.NullMarked;
