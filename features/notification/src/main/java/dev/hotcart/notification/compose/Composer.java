package dev.hotcart.notification.compose;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.catalog.ShopProfile;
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
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Gathers what an owed mail says, as it is about to be sent. */
@Component
@IfMailIsOn
public class Composer {
    private static final String USUAL_ACCENT = "#cf430c";

    private final Customers customers;
    private final Orders orders;
    private final Catalog catalog;
    private final Templates templates;
    private final Shop shop;
    private final ShopProfile profile;
    private final String shopUrl;
    private final Clock clock;

    Composer(
            Customers customers,
            Orders orders,
            Catalog catalog,
            Templates templates,
            Shop shop,
            ShopProfile profile,
            @Value(Storefront.URL) String shopUrl,
            Clock clock) {
        this.customers = customers;
        this.orders = orders;
        this.catalog = catalog;
        this.templates = templates;
        this.shop = shop;
        this.profile = profile;
        this.shopUrl = Storefront.at(shopUrl, "Mails link to the storefront").url();
        this.clock = clock;
    }

    /** Empty if the mail has lost its point, as when its customer has been erased or a winner has paid already. */
    public Optional<Letter> compose(Mail mail) {
        Optional<OrderDetails> order = Optional.ofNullable(mail.orderId()).flatMap(orders::find);
        return Optional.ofNullable(mail.customerId())
                .or(() -> order.map(OrderDetails::customerId))
                .flatMap(id -> customers.profilesOf(List.of(id)).stream().findFirst())
                .filter(CustomerProfile::hasMailbox)
                .flatMap(to -> compose(mail, to, order));
    }

    private Optional<Letter> compose(Mail mail, CustomerProfile to, Optional<OrderDetails> order) {
        // Only the mailbox's owner learns that it has an account.
        Mail.Kind kind = mail.kind() == Mail.Kind.VERIFICATION
                        && to.guest()
                        && customers.idOf(to.email()).isPresent()
                ? Mail.Kind.ACCOUNT_EXISTS
                : mail.kind();
        Language language = templates.languageOf(to);
        return ownFacts(kind, mail, to, order).map(own -> {
            Map<String, Object> facts = new HashMap<>(own);
            facts.putAll(brandFacts());
            facts.putAll(Map.of("name", to.name(), "language", language.locale().toLanguageTag()));
            // A template asks for each by name, as in {{#causes.coupon}}.
            facts.put(
                    "causes",
                    requireNonNullElse(mail.causes(), List.<String>of()).stream()
                            .collect(toMap(cause -> cause, _ -> true)));
            order.ifPresent(about -> {
                facts.putAll(OrderFacts.of(about, language));
                facts.put("orderUrl", urlOf(about, to));
            });
            return templates.write(kind, to, facts);
        });
    }

    private Optional<Map<String, Object>> ownFacts(
            Mail.Kind kind, Mail mail, CustomerProfile to, Optional<OrderDetails> order) {
        Language language = templates.languageOf(to);
        return switch (kind) {
            case VERIFICATION, RESET, INVITATION ->
                customers
                        .issueLink(to.customerId(), LinkRequested.Purpose.valueOf(kind.name()))
                        .map(link -> Map.of(
                                "token",
                                link.token(),
                                "until",
                                language.time(link.expiresAt().atZone(shop.zone())),
                                "signUp",
                                to.guest()));
            case DRAW_WON ->
                order.filter(won -> won.status() == OrderStatus.PENDING_PAYMENT)
                        .flatMap(won -> timeUntil(won.expiresAt(), language));
            case LINE_TURN, DROP_REMINDER -> factsOf(requireNonNull(mail.drop()), language);
            case DRAW_LOST -> Optional.of(Map.of("item", itemOf(mail)));
            case ACCOUNT_EXISTS,
                    LINE_LOST,
                    ORDER_PAID,
                    ORDER_SHIPPED,
                    RETURN_REQUESTED,
                    RETURN_RECEIVED,
                    RETURN_DECLINED,
                    RETURN_NOTICE -> Optional.of(Map.of());
            case ORDER_REFUNDED ->
                Optional.of(Map.of(
                        "amount", language.money(requireNonNull(mail.amount()), requireNonNull(mail.currency()))));
        };
    }

    private Map<String, Object> brandFacts() {
        String logo = requireNonNullElse(profile.brand().logo(), "");
        return Map.of(
                "shop",
                profile.name(),
                "shopUrl",
                shopUrl,
                "logo",
                logo.startsWith("/") ? shopUrl + logo : logo,
                "accentColor",
                requireNonNullElse(profile.brand().accentColor(), USUAL_ACCENT));
    }

    /** A guest has no other way back in. No server sees what follows the #. */
    private String urlOf(OrderDetails order, CustomerProfile reader) {
        return shopUrl + "/orders/" + order.id()
                + (reader.guest() && !reader.barred()
                        ? "#token=" + customers.newTokenForGuest(reader.customerId())
                        : "");
    }

    private String itemOf(Mail mail) {
        String sku = mail.sku();
        return sku == null ? "" : catalog.namesOf(List.of(sku)).getOrDefault(sku, sku);
    }

    private Optional<Map<String, Object>> factsOf(Mail.DropNote drop, Language language) {
        return timeUntil(drop.until(), language).map(time -> {
            Map<String, Object> facts = new HashMap<>(time);
            facts.putAll(Map.of("dropId", Long.toString(drop.id()), "drop", requireNonNullElse(drop.name(), "")));
            return facts;
        });
    }

    private Optional<Map<String, Object>> timeUntil(Instant end, Language language) {
        Duration left = Duration.between(clock.instant(), end);
        return left.isPositive()
                ? Optional.of(
                        Map.of("timeLeft", language.period(left), "until", language.time(end.atZone(shop.zone()))))
                : Optional.empty();
    }
}
