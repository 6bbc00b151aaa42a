package dev.hotcart.notification.compose;

import java.time.Instant;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.Shop;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.notification.owed.IfMailIsOn;
import dev.hotcart.notification.owed.Mail;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Orders;
import dev.hotcart.order.Storefront;
import java.time.Clock;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Gathers what an owed mail says, as it is about to be sent. */
@Component
@IfMailIsOn
public class Composer {
    private final Customers customers;
    private final Orders orders;
    private final Templates templates;
    private final Shop shop;
    private final String shopUrl;
    private final DateTimeFormatter times;
    private final Clock clock;
    private final Catalog catalog;

    Composer(
            Customers customers,
            Orders orders,
            Templates templates,
            Shop shop,
            @Value(Storefront.URL) String shopUrl,
            Clock clock,
            Catalog catalog) {

        this.customers = customers;
        this.orders = orders;
        this.templates = templates;
        this.shop = shop;
        this.shopUrl = Storefront.at(shopUrl, "Mails link to the storefront").url();
        this.times = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm z", Locale.ENGLISH)
                .withZone(shop.zone());
        this.clock = clock;
        this.catalog = catalog;
    }

    /** Empty if the mail has lost its point, as when its customer has been erased or a winner has paid already. */
    public Optional<Letter> compose(Mail mail) {
        Optional<OrderDetails> order = Optional.ofNullable(mail.orderId()).flatMap(orders::find);
        return Optional.ofNullable(mail.customerId())
                .or(() -> order.map(OrderDetails::customerId))
                .flatMap(id -> customers.profilesOf(List.of(id)).stream().findFirst())
                .filter(CustomerProfile::hasMailbox)
                .flatMap(to -> ownFacts(mail, to, order).map(own -> {
                    Map<String, Object> facts = new HashMap<>(own);
                    facts.putAll(Map.of("shop", shop.name(), "shopUrl", shopUrl, "name", to.name()));
                    order.map(OrderFacts::of).ifPresent(facts::putAll);
                    return templates.write(mail.kind(), to, facts);
                }));
    }

    private Optional<Map<String, Object>> ownFacts(Mail mail, CustomerProfile to, Optional<OrderDetails> order) {
        return switch (mail.kind()) {
            case VERIFICATION, RESET, INVITATION ->
                customers
                        .issueLink(
                                to.customerId(),
                                LinkRequested.Purpose.valueOf(mail.kind().name()))
                        .map(link -> Map.of("token", link.token(), "until", times.format(link.expiresAt())));
            case DRAW_WON ->
                order.filter(won -> won.status() == OrderStatus.PENDING_PAYMENT)
                        .flatMap(won -> timeUntil(won.expiresAt()))
                        .map(facts -> withCauses(mail, facts));
            case LINE_TURN, DROP_REMINDER -> factsOf(requireNonNull(mail.drop()));
case DRAW_LOST, LINE_LOST -> Optional.of(withCauses(mail, Map.of("item", itemOf(mail))));
            case ORDER_PAID, ORDER_SHIPPED -> Optional.of(Map.of());
            case ORDER_REFUNDED ->
                Optional.of(Map.of(
                        "amount", OrderFacts.money(requireNonNull(mail.amount()), requireNonNull(mail.currency()))));
        };
    }

    /** A template asks for each by name, as in <code>{{#causes.coupon}}</code>. */
    private static Map<String, Object> withCauses(Mail mail, Map<String, Object> facts) {
        Map<String, Object> all = new HashMap<>(facts);
        all.put(
                "causes",
                requireNonNullElse(mail.causes(), List.<String>of()).stream()
                        .collect(toMap(cause -> cause, _ -> true)));
        return all;
    }

    private String itemOf(Mail mail) {
        String sku = mail.sku();
        return sku == null ? "" : catalog.namesOf(List.of(sku)).getOrDefault(sku, sku);
    }

    private Optional<Map<String, Object>> factsOf(Mail.DropNote drop) {
        return timeUntil(drop.until()).map(time -> {
            Map<String, Object> facts = new HashMap<>(time);
            facts.putAll(Map.of("dropId", Long.toString(drop.id()), "drop", requireNonNullElse(drop.name(), "")));
            return facts;
        });
    }

    private Optional<Map<String, Object>> timeUntil(Instant end) {
        Duration left = Duration.between(clock.instant(), end);
        String words = left.toMinutes() >= 2 ? left.toMinutes() + " minutes" : left.toSeconds() + " seconds";
        return left.isPositive()
                ? Optional.of(Map.of("timeLeft", words, "until", times.format(end)))
                : Optional.empty();
    }
}
