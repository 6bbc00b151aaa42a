package dev.hotcart.analytics.leaderboard;

/** A place on a board. Ranks start at 1 and are never shared: of equal scores, the member with lower bytes is first. */
public record Standing(long rank, String member, long score) {}
