package dev.hotcart.pricing;

/** How much a basket must say about where it goes. */
public enum AddressCheck {
    /** For an order: an address or a pickup if the shop has a shipping method, and a place that can be taxed. */
    REQUIRED,
    /** For a cart or a quote: an address may be missing, but not wrong. */
    OPTIONAL,
    /** For a buyer who gave theirs before the rules changed: it gets the tax and shipping that can be worked out. */
    WAIVED
}
