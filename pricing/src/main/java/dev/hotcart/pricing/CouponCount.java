package dev.hotcart.pricing;

/**
 * A coupon's counters, for the audit.
 *
 * @param withinLimits a limit per customer counts only if it cannot have been lowered since the uses
 */
public record CouponCount(long uses, long usesOfCustomers, long mostOfOneCustomer, boolean withinLimits) {}
