package dev.hotcart.order.placement;

import dev.hotcart.order.domain.Order;

/** An accepted order on its way into MySQL, with the request whose key is stored beside it. */
record NewOrder(OrderRequest request, Order order) {}
