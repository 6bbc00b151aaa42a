package dev.hotcart.stripe.checkout;

import com.stripe.model.StripeCollection;
import com.stripe.model.checkout.Session;
import com.stripe.param.checkout.SessionCreateParams;
import com.stripe.param.checkout.SessionCreateParams.ExcludedPaymentMethodType;
import com.stripe.param.checkout.SessionListParams;
import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.Storefront;
import dev.hotcart.stripe.client.Amounts;
import dev.hotcart.stripe.client.IfStripeIsOn;
import dev.hotcart.stripe.client.ShopMark;
import dev.hotcart.stripe.client.StripeApi;
import dev.hotcart.stripe.client.StripeFailure;
import dev.hotcart.stripe.client.StripeSettings;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Creates, finds and expires sessions at Stripe. */
@Component
@IfStripeIsOn
class CheckoutSessions {
    static final String ORDER = "hotcart_order";

    private static final Duration CLOCK_SKEW = Duration.ofSeconds(15);
    private static final int MAX_PAGES = 5;

    /** Debits, transfers and vouchers, whose money would come days after the order has closed. */
    private static final List<ExcludedPaymentMethodType> SLOW_METHODS = List.of(
            ExcludedPaymentMethodType.ACSS_DEBIT,
            ExcludedPaymentMethodType.AU_BECS_DEBIT,
            ExcludedPaymentMethodType.BACS_DEBIT,
            ExcludedPaymentMethodType.BOLETO,
            ExcludedPaymentMethodType.CUSTOMER_BALANCE,
            ExcludedPaymentMethodType.KONBINI,
            ExcludedPaymentMethodType.MULTIBANCO,
            ExcludedPaymentMethodType.NZ_BANK_ACCOUNT,
            ExcludedPaymentMethodType.OXXO,
            ExcludedPaymentMethodType.SEPA_DEBIT,
            ExcludedPaymentMethodType.SOFORT,
            ExcludedPaymentMethodType.US_BANK_ACCOUNT);

    private final StripeApi api;
    private final ShopMark mark;
    private final ShopProfile shop;
    private final boolean offersSlowMethods;
    private final String shopUrl;

    CheckoutSessions(
            StripeApi api,
            ShopMark mark,
            ShopProfile shop,
            StripeSettings settings,
            @Value(Storefront.URL) String shopUrl) {

        this.api = api;
        this.mark = mark;
        this.shop = shop;
        this.offersSlowMethods = settings.slowMethods();
        this.shopUrl = Storefront.at(shopUrl, "Stripe sends buyers back to the storefront")
                .url();
    }

    Session create(OrderDetails order, int attempt) {
        return api.call(
                mark.idempotencyKey("order", order.id(), attempt),
                (stripe, options) -> stripe.checkout().sessions().create(paramsOf(order), options));
    }

    Session get(String id) {
        return api.readUrgently(
                (stripe, options) -> stripe.checkout().sessions().retrieve(id, options));
    }

    /** One that has just been paid, or has expired already, is answered as it is. */
    Session expire(String id) {
        try {
            return api.call(
                    null, (stripe, options) -> stripe.checkout().sessions().expire(id, options));
        } catch (StripeFailure failure) {
            if (failure.kind() != StripeFailure.Kind.REFUSED) {
                throw failure;
            }
            return get(id);
        }
    }

    /** An open session whose creation was never answered. One that this misses does no harm: nobody has its address. */
    Optional<Session> findLost(OrderSessions.Row row) {
        SessionListParams.Builder search = SessionListParams.builder()
                .setStatus(SessionListParams.Status.OPEN)
                .setLimit(100L)
                .setCreated(SessionListParams.Created.builder()
                        .setGte(row.startedAt().minus(CLOCK_SKEW).getEpochSecond())
                        .setLte(row.triedAt().plus(CLOCK_SKEW).getEpochSecond())
                        .build());
        for (int pages = 0; pages < MAX_PAGES; pages++) {
            StripeCollection<Session> page =
                    api.read((stripe, options) -> stripe.checkout().sessions().list(search.build(), options));
            Optional<Session> found = page.getData().stream()
                    .filter(session ->
                            mark.read(session.getMetadata(), ORDER).equals(Optional.of(Long.toString(row.orderId()))))
                    .findFirst();
            if (found.isPresent() || !page.getHasMore()) {
                return found;
            }
            search.setStartingAfter(page.getData().getLast().getId());
        }
        return Optional.empty();
    }

    /**
     * Stripe refuses a key with other parameters, so all of them come from what never changes in an order. Its deadline can
     * change, so the session lasts Stripe's 24 hours, and the shop ends it itself.
     */
    private SessionCreateParams paramsOf(OrderDetails order) {
        String orderPage = shopUrl + "/#/orders/" + order.id();
        String title = shop.name() + " order " + order.id();
        SessionCreateParams.Builder params = SessionCreateParams.builder()
                .setMode(SessionCreateParams.Mode.PAYMENT)
                .setClientReferenceId(Long.toString(order.id()))
                .putAllMetadata(mark.metadata(ORDER, order.id()))
                .setPaymentIntentData(SessionCreateParams.PaymentIntentData.builder()
                        .setDescription(title)
                        .putAllMetadata(mark.metadata(ORDER, order.id()))
                        .build())
                .setSuccessUrl(orderPage)
                .setCancelUrl(orderPage)
                // Stripe would otherwise be the seller, and refuses a total that it has not taxed itself.
                .setManagedPayments(SessionCreateParams.ManagedPayments.builder()
                        .setEnabled(false)
                        .build())
                .addLineItem(wholeOrder(order, title));
        if (!offersSlowMethods) {
            params.addAllExcludedPaymentMethodType(SLOW_METHODS);
        }
        return params.build();
    }

    /** One line, because Stripe takes 100 at most and must not work out any discount or tax again. */
    private static SessionCreateParams.LineItem wholeOrder(OrderDetails order, String title) {
        return SessionCreateParams.LineItem.builder()
                .setQuantity(1L)
                .setPriceData(SessionCreateParams.LineItem.PriceData.builder()
                        .setCurrency(order.currency().toLowerCase(Locale.ROOT))
                        .setUnitAmount(Amounts.toStripe(order.total(), order.currency()))
                        .setProductData(SessionCreateParams.LineItem.PriceData.ProductData.builder()
                                .setName(title)
                                .build())
                        .build())
                .build();
    }
}
