package dev.hotcart.order.domain;

import java.util.SortedMap;

/**
 * What an admin wants to give back. The parts add up.
 *
 * @param units by SKU
 * @param amount money that stands for no unit
 * @param restock whether those units can be sold again
 */
public record RefundWish(SortedMap<String, Long> units, boolean shipping, long amount, boolean restock) {}
