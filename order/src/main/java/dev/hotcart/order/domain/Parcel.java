package dev.hotcart.order.domain;

import dev.hotcart.order.Tracking;

/** What left the warehouse. */
public record Parcel(ShipmentNumber number, Tracking tracking) {}
