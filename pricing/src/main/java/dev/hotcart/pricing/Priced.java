package dev.hotcart.pricing;

/** What the {@link Calculator} makes of a basket. */
public sealed interface Priced permits Quote, Refusal {}
