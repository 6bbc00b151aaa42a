package dev.hotcart.order.domain;

/** What left the warehouse. */
public record Parcel(ShipmentNumber number, Tracking tracking) {}
