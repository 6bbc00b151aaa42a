package dev.hotcart.notification.owed;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.common.AsString;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.Customers;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.order.OrderEvent;
import dev.hotcart.order.RefundEvent;
import dev.hotcart.order.RefundReason;
import dev.hotcart.outbox.EventConsumer;
import dev.hotcart.outbox.EventType;
import dev.hotcart.outbox.OwedCalls;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Turns events into owed mails. Each topic has a consumer of its own, so a backlog of orders delays no other. */
@Component
@IfMailIsOn
public class MailTriggers {
    public static final String URGENT_QUEUE = "urgent-mail";
    public static final String ORDER_QUEUE = "order-mail";
    public static final String CROWD_QUEUE = "crowd-mail";

    /** Records of its own, so that this module needs no {@code drop} module. */
    sealed interface DropNews {
        @EventType("drop.won")
        record Won(
                @AsString long customerId,
                @AsString long orderId,
                @Nullable List<String> changed) implements DropNews {}

        @EventType("drop.lost")
        record Lost(
                @AsString long customerId,
                String reason,
                @Nullable String sku) implements DropNews {}

        @EventType("drop.turn-given")
        record TurnGiven(@AsString long dropId, @AsString long customerId, Instant turnEndsAt) implements DropNews {}

        @EventType("drop.reminder-due")
        record ReminderDue(@AsString long dropId, @AsString long customerId, String name, Instant startsAt)
                implements DropNews {}
    }

    /** Likewise for the {@code after-sale} module. */
    sealed interface ReturnNews {
        @EventType("return.requested")
        record Requested(
                @AsString long customerId, @AsString long orderId) implements ReturnNews {}

        @EventType("return.received")
        record Received(@AsString long customerId, @AsString long orderId) implements ReturnNews {}

        @EventType("return.declined")
        record Declined(@AsString long customerId, @AsString long orderId) implements ReturnNews {}
    }

    private final OwedCalls calls;
    private final Customers customers;

    /** Kafka gives a new consumer days of old events, which must not all be mailed when mail is first switched on. */
    private final Instant since;

    MailTriggers(OwedCalls calls, Customers customers, JdbcClient jdbc, Clock clock) {
        this.calls = calls;
        this.customers = customers;
        jdbc.sql("INSERT IGNORE INTO notification_start VALUES (1, ?)")
                .param(clock.instant())
                .update();
        this.since = jdbc.sql("SELECT started_at FROM notification_start")
                .query(Instant.class)
                .single();
    }

    @Bean
    EventConsumer<LinkRequested> linkMails() {
        return consumer(
                "mail-links",
                List.of(LinkRequested.class),
                request -> Optional.ofNullable(request.customerId())
                        .map(customerId ->
                                Mail.about(Mail.Kind.valueOf(request.purpose().name()), customerId, null)));
    }

    @Bean
    EventConsumer<DropNews> drawMails() {
        return consumer(
                "mail-draws",
                List.of(DropNews.Won.class, DropNews.Lost.class, DropNews.TurnGiven.class, DropNews.ReminderDue.class),
                result -> Optional.of(
                        switch (result) {
                            case DropNews.Won won ->
                                new Mail(
                                        Mail.Kind.DRAW_WON,
                                        won.customerId(),
                                        won.orderId(),
                                        null,
                                        null,
                                        null,
                                        won.changed(),
                                        null);
                            case DropNews.TurnGiven turn ->
                                Mail.aboutDrop(
                                        Mail.Kind.LINE_TURN,
                                        turn.customerId(),
                                        new Mail.DropNote(turn.dropId(), null, turn.turnEndsAt()));
                            case DropNews.ReminderDue due ->
                                Mail.aboutDrop(
                                        Mail.Kind.DROP_REMINDER,
                                        due.customerId(),
                                        new Mail.DropNote(due.dropId(), due.name(), due.startsAt()));
                            case DropNews.Lost lost ->
                                new Mail(
                                        "".equals(lost.sku()) ? Mail.Kind.LINE_LOST : Mail.Kind.DRAW_LOST,
                                        lost.customerId(),
                                        null,
                                        null,
                                        null,
                                        lost.sku(),
                                        List.of(lost.reason()),
                                        null);
                        }));
    }

    @Bean
    EventConsumer<OrderEvent> orderMails() {
        return this.<OrderEvent>consumer(
                        "mail-orders",
                        List.of(OrderEvent.Paid.class, OrderEvent.Shipped.class, OrderEvent.TrackingChanged.class),
                        event -> Optional.of(Mail.about(
                                event instanceof OrderEvent.Paid ? Mail.Kind.ORDER_PAID : Mail.Kind.ORDER_SHIPPED,
                                event.customerId(),
                                event.orderId())))
                .afterAnyRush();
    }

    /** Also for money that came too late, whose owner should hear where it went. */
    @Bean
    EventConsumer<RefundEvent.Due> refundMails() {
        return consumer(
                "mail-refunds",
                List.of(RefundEvent.Due.class),
                due -> Optional.of(due)
                        .filter(_ -> due.reason() != RefundReason.UNKNOWN_ORDER)
                        .map(_ -> new Mail(
                                Mail.Kind.ORDER_REFUNDED,
                                null,
                                Long.valueOf(due.orderId()),
                                due.amount(),
                                due.currency(),
                                null,
                                null,
                                null)));
    }

    @Bean
    EventConsumer<ReturnNews> returnMails() {
        return consumerOfMany(
                "mail-returns",
                List.of(ReturnNews.Requested.class, ReturnNews.Received.class, ReturnNews.Declined.class),
                news -> switch (news) {
                    case ReturnNews.Requested(long customerId, long orderId) ->
                        Stream.concat(
                                Stream.of(Mail.about(Mail.Kind.RETURN_REQUESTED, customerId, orderId)),
                                customers.adminId().stream()
                                        .mapToObj(admin -> Mail.about(Mail.Kind.RETURN_NOTICE, admin, orderId)));
                    case ReturnNews.Received(long customerId, long orderId) ->
                        Stream.of(Mail.about(Mail.Kind.RETURN_RECEIVED, customerId, orderId));
                    case ReturnNews.Declined(long customerId, long orderId) ->
                        Stream.of(Mail.about(Mail.Kind.RETURN_DECLINED, customerId, orderId));
                });
    }

    private <T> EventConsumer<T> consumer(
            String name, List<Class<? extends T>> types, Function<T, Optional<Mail>> toMail) {
        return consumerOfMany(name, types, event -> toMail.apply(event).stream());
    }

    private <T> EventConsumer<T> consumerOfMany(
            String name, List<Class<? extends T>> types, Function<T, Stream<Mail>> toMails) {
        return new EventConsumer<>(
                name,
                types,
                events -> owe(events.stream()
                        .filter(event -> !event.occurredAt().isBefore(since))
                        .flatMap(event -> toMails.apply(event.data()))
                        .toList()));
    }

    private void owe(List<Mail> mails) {
        Set<Long> withoutMailbox = customers
                .profilesOf(mails.stream()
                        .flatMap(mail -> Stream.ofNullable(mail.customerId()))
                        .collect(toSet()))
                .stream()
                .filter(not(CustomerProfile::hasMailbox))
                .map(CustomerProfile::customerId)
                .collect(toSet());
        mails.stream()
                .filter(mail -> mail.customerId() == null || !withoutMailbox.contains(mail.customerId()))
                .collect(groupingBy(mail -> mail.kind().queue))
                .forEach(calls::add);
    }
}
