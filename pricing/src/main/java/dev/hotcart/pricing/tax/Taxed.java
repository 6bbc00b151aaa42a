package dev.hotcart.pricing.tax;

/** An amount's tax, and what is paid for it with that tax. */
public record Taxed(long tax, long total) {}
