package dev.hotcart.loadtest.drill.pressure;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each way to crowd checkout out. */
public enum PressureKind {
    LARGE_PAGES(LargePages::new),
    LARGE_ORDERS_DUE(LargeOrdersDue::new),
    LARGE_ORDERS(LargeOrdersPlaced::new),
    LOGIN_RUSH(LoginRush::new),
    STUCK_SKU(StuckSku::new),
    SLOW_CLIENTS(SlowClients::new);

    @SuppressWarnings("ImmutableEnumChecker") // The factories hold no state.
    private final Function<Stage, Pressure> factory;

    PressureKind(Function<Stage, Pressure> factory) {
        this.factory = factory;
    }

    public static List<String> labels() {
        return Stream.of(values()).map(PressureKind::label).toList();
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Pressure prepare(Stage stage) {
        return factory.apply(stage);
    }
}
