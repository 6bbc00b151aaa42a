package dev.hotcart.loadtest.drill.check;

import dev.hotcart.loadtest.drill.history.History;
import dev.hotcart.loadtest.drill.history.Timeline;
import java.util.List;

/** All that is known of a drill, once it is quiet and the remaining stock has been bought. */
public record Evidence(History history, Timeline timeline, Books books, List<Delivery> deliveries, Reports reports) {}
