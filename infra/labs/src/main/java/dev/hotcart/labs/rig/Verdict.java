package dev.hotcart.labs.rig;

/** Whether a way kept the lab's rule, with the counts that say so. */
public record Verdict(boolean held, String evidence) {}
