package dev.hotcart.fakestripe;

import static java.util.function.Predicate.not;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What Stripe holds, and what buyers, banks and the dashboard can do to it. Each change sends its event. */
public final class Ledger {
    private static final long SMALLEST_CHARGE = 50;
    private static final long LARGEST_CHARGE = 999_999_999_999L;
    private static final Set<String> THREE_DECIMALS = Set.of("bhd", "jod", "kwd", "omr", "tnd");

    private final Map<String, Session> sessions = new LinkedHashMap<>();
    private final Map<String, Refund> refunds = new LinkedHashMap<>();
    private final Set<String> ordersOpenedTwice = new HashSet<>();
    private final Webhooks webhooks;
    private final Clock clock;
    private final Set<String> sessionsWithDebits = new HashSet<>();
    private final List<Runnable> unfinished = new ArrayList<>();
    private Supplier<String> statusOfNewRefunds = () -> "succeeded";

    Ledger(Webhooks webhooks, Clock clock) {
        this.webhooks = webhooks;
        this.clock = clock;
    }

    /** Returns false if the page has expired, or has been paid. */
    public synchronized boolean pay(String url) {
        return complete(url, true);
    }

    /** With {@code paid} false it is a bank debit, which the page must offer, and {@link #clearDebit} ends. */
    public synchronized boolean complete(String url, boolean paid) {
        Session session = session(url.substring(url.lastIndexOf('/') + 1));
        if (!paid && !sessionsWithDebits.contains(session.id())) {
            return false;
        }
        if (session.isOpen()) {
            store(session.become("complete", paid), "checkout.session.completed");
        }
        return session.isOpen();
    }

    public synchronized void clearDebit(Session session) {
        store(session.become("complete", true), "checkout.session.async_payment_succeeded");
    }

    public synchronized Session expire(String id) {
        if (!session(id).isOpen()) {
            throw new Reply.Refusal(400, "", "Only an open Checkout Session can be expired");
        }
        return store(session(id).become("expired", false), "checkout.session.expired");
    }

    public synchronized Refund refundInDashboard(String orderId, long amount) {
        Session paid =
                sessionsOf(orderId).stream().filter(Session::paid).findFirst().orElseThrow();
        return refund(paid.paymentIntent(), amount, Map.of());
    }

    /** @param status as in {@code needs_response}, {@code won} or {@code lost} */
    public synchronized void dispute(String orderId, String status) {
        Session paid =
                sessionsOf(orderId).stream().filter(Session::paid).findFirst().orElseThrow();
        webhooks.publish(
                status.equals("needs_response") ? "charge.dispute.created" : "charge.dispute.closed",
                Map.of(
                        "id",
                        paid.id().replace("cs_", "dp_"),
                        "object",
                        "dispute",
                        "payment_intent",
                        paid.paymentIntent(),
                        "amount",
                        paid.amount(),
                        "status",
                        status));
    }

    /** Carries out the calls that met {@link Mishap#ERROR_AND_ACTS_LATER}. */
    public synchronized void catchUp() {
        unfinished.forEach(Runnable::run);
        unfinished.clear();
    }

    synchronized void putOff(Runnable call) {
        unfinished.add(call);
    }

    public synchronized void startRefundsAs(Supplier<String> status) {
        statusOfNewRefunds = status;
    }

    public synchronized void setStatus(Refund refund, String status) {
        store(
                new Refund(refund.id(), refund.paymentIntent(), refund.amount(), refund.metadata(), status),
                status.equals("failed") ? "refund.failed" : "refund.updated");
    }

    public synchronized List<Session> sessions() {
        return List.copyOf(sessions.values());
    }

    public synchronized List<Refund> refunds() {
        return List.copyOf(refunds.values());
    }

    public synchronized List<Session> sessionsOf(String orderId) {
        return sessions.values().stream()
                .filter(session -> session.orderId().equals(orderId))
                .toList();
    }

    public synchronized List<Refund> refundsOf(String orderId) {
        return sessionsOf(orderId).stream()
                .flatMap(session -> refundsOfIntent(session.paymentIntent()).stream())
                .toList();
    }

    /** What its buyer was charged, less their refunds. */
    public synchronized long kept(String orderId) {
        return sessionsOf(orderId).stream()
                .filter(Session::paid)
                .mapToLong(this::unrefunded)
                .sum();
    }

    /** Those that ever had two open sessions at once. */
    public synchronized Set<String> ordersOpenedTwice() {
        return Set.copyOf(ordersOpenedTwice);
    }

    synchronized Session session(String id) {
        return Optional.ofNullable(sessions.get(id))
                .orElseThrow(() -> new Reply.Refusal(404, "resource_missing", "No such checkout.session: " + id));
    }

    synchronized Session open(Request request) {
        // As on a new account, Managed Payments is on unless a request switches it off.
        if (!"false".equals(request.form().get("managed_payments[enabled]"))) {
            throw new Reply.Refusal(400, "", "Managed Payments needs a tax code on each product");
        }
        long now = clock.instant().getEpochSecond();
        long minutes = (request.number("expires_at", now + 86_400) - now) / 60;
        if (minutes < 30 || minutes > 24 * 60) {
            throw new Reply.Refusal(400, "", "expires_at must be from 30 minutes to 24 hours from now");
        }
        long amount = request.number("line_items[0][price_data][unit_amount]", 0)
                * request.number("line_items[0][quantity]", 0);
        if (amount < SMALLEST_CHARGE || amount > LARGEST_CHARGE) {
            throw new Reply.Refusal(
                    400,
                    amount < SMALLEST_CHARGE ? "amount_too_small" : "amount_too_large",
                    "The total cannot be charged");
        }
        requireMovable(amount, request.text("line_items[0][price_data][currency]"));
        String orderId = request.text("client_reference_id");
        if (sessionsOf(orderId).stream().anyMatch(Session::isOpen)) {
            ordersOpenedTwice.add(orderId);
        }
        Session session = new Session(
                "cs_" + sessions.size(),
                orderId,
                amount,
                request.text("line_items[0][price_data][currency]"),
                request.metadata(),
                now,
                "open",
                false);
        if (!request.form().containsValue("sepa_debit")) {
            sessionsWithDebits.add(session.id());
        }
        sessions.put(session.id(), session);
        return session;
    }

    synchronized Refund refund(String paymentIntent, long amount, Map<String, String> metadata) {
        Session session = session(paymentIntent.replace("pi_", "cs_"));
        if (!session.paid() || amount < 1 || amount > unrefunded(session)) {
            throw new Reply.Refusal(400, "", "The refund is greater than the unrefunded amount on the charge");
        }
        requireMovable(amount, session.currency());
        return store(
                new Refund("re_" + refunds.size(), paymentIntent, amount, metadata, statusOfNewRefunds.get()),
                "refund.created");
    }

    synchronized List<Refund> refundsOfIntent(String paymentIntent) {
        return refunds.values().stream()
                .filter(refund -> refund.paymentIntent().equals(paymentIntent))
                .toList();
    }

    private static void requireMovable(long amount, String currency) {
        if (THREE_DECIMALS.contains(currency) && amount % 10 != 0) {
            throw new Reply.Refusal(400, "", "An amount with three decimals must end in 0");
        }
    }

    private long unrefunded(Session session) {
        return session.amount()
                - refundsOfIntent(session.paymentIntent()).stream()
                        .filter(not(Refund::hasFailed))
                        .mapToLong(Refund::amount)
                        .sum();
    }

    private Session store(Session session, String event) {
        sessions.put(session.id(), session);
        webhooks.publish(event, session.toJson());
        return session;
    }

    private Refund store(Refund refund, String event) {
        refunds.put(refund.id(), refund);
        webhooks.publish(event, refund.toJson());
        return refund;
    }
}
