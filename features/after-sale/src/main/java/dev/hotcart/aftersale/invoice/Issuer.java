package dev.hotcart.aftersale.invoice;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.aftersale.print.Wording;
import dev.hotcart.catalog.ShopProfile;
import dev.hotcart.common.Ids;
import dev.hotcart.common.Shop;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.Address;
import dev.hotcart.order.OrderDetails;
import dev.hotcart.order.OrderStatus;
import dev.hotcart.order.Orders;
import dev.hotcart.order.Takings;
import dev.hotcart.pricing.Basket;
import dev.hotcart.pricing.Pricing;
import dev.hotcart.pricing.TaxArea;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Service;
import org.springframework.util.Assert;

/** Gives paid orders their invoices, and refunds their credit notes. It never runs in checkout's transaction, and a repeat adds nothing. */
@Service
@Order(0)
class Issuer implements CustomerRecords {
    private static final int ORDERS_PER_TRANSACTION = 200;

    private final DocumentTable table;
    private final Orders orders;
    private final Takings takings;
    private final Customers customers;
    private final Pricing pricing;
    private final ShopProfile profile;
    private final Transactions transactions;
    private final Shop shop;
    private final Ids ids;

    Issuer(
            DocumentTable table,
            Orders orders,
            Takings takings,
            Customers customers,
            Pricing pricing,
            ShopProfile profile,
            Transactions transactions,
            Shop shop,
            Ids ids) {
        this.table = table;
        this.orders = orders;
        this.takings = takings;
        this.customers = customers;
        this.pricing = pricing;
        this.profile = profile;
        this.transactions = transactions;
        this.shop = shop;
        this.ids = ids;
    }

    /** @param orderIds of orders that have been paid */
    void issueFor(List<Long> orderIds) {
        for (int done = 0; done < orderIds.size(); ) {
            List<OrderDetails> some =
                    orders.firstOf(orderIds.subList(done, Math.min(done + ORDERS_PER_TRANSACTION, orderIds.size())));
            Assert.notEmpty(some, "An order that was paid must exist");
            transactions.run(() -> issueAll(some));
            done += some.size();
        }
    }

    @Override
    public void releaseHolds(long customerId, long byId) {
        // A document keeps no stock from anyone.
    }

    /** Invoices that are due are issued first, while the orders still say where they were taxed. */
    @Override
    public void erase(long customerId) {
        issueFor(table.lacking(Document.Kind.INVOICE, takings.paidBy(customerId)));
        table.eraseBuyer(customerId);
    }

    private void issueAll(List<OrderDetails> paid) {
        Map<Document.Kind, Long> numbers = table.lockLastNumbers();
        List<Long> orderIds = paid.stream().map(OrderDetails::id).toList();
        Map<Long, List<Document>> issued = table.ofOrders(orderIds).stream()
                .collect(groupingBy(Document::orderId, HashMap::new, toCollection(ArrayList::new)));
        List<OrderDetails> unbilled = paid.stream()
                .filter(order -> !issued.containsKey(order.id()))
                .sorted(comparing(Issuer::paidAt))
                .toList();
        List<Document> fresh = new ArrayList<>(invoicesOf(unbilled, numbers));
        fresh.forEach(invoice -> issued.put(invoice.orderId(), new ArrayList<>(List.of(invoice))));
        for (Takings.Refund refund : takings.refundsOf(orderIds)) {
            List<Document> ofOrder = requireNonNull(issued.get(refund.orderId()));
            if (refund.amount() > 0 && ofOrder.stream().skip(1).noneMatch(note -> note.sourceId() == refund.id())) {
                ofOrder.add(creditNoteOf(refund, ofOrder, numbers.merge(Document.Kind.CREDIT_NOTE, 1L, Long::sum)));
                fresh.add(ofOrder.getLast());
            }
        }
        table.insert(fresh);
    }

    private List<Document> invoicesOf(List<OrderDetails> paid, Map<Document.Kind, Long> numbers) {
        List<Long> customerIds = paid.stream().map(OrderDetails::customerId).toList();
        Set<Long> erased = customers.erasedAmong(customerIds);
        Map<Long, CustomerProfile> people = customers.profilesOf(customerIds).stream()
                .collect(toMap(CustomerProfile::customerId, person -> person));
        Map<List<Object>, TaxArea> areas = new HashMap<>();
        List<Document> invoices = new ArrayList<>();
        for (OrderDetails order : paid) {
            boolean isErased = erased.contains(order.customerId());
            boolean isPickup = order.pickupStoreId() != null;
            Optional<Basket.Destination> to =
                    Optional.ofNullable(order.shipTo()).map(Address::toDestination);
            TaxArea area = isErased && to.isEmpty() && !isPickup
                    ? new TaxArea(null, null)
                    : areas.computeIfAbsent(List.of(to, isPickup), _ -> pricing.taxAreaOf(to.orElse(null), isPickup));
            invoices.add(new Document(
                    ids.next(),
                    Document.Kind.INVOICE,
                    numbers.merge(Document.Kind.INVOICE, 1L, Long::sum),
                    order.id(),
                    order.id(),
                    isErased ? null : buyerOf(order, requireNonNull(people.get(order.customerId()))),
                    shop.dayOf(paidAt(order)),
                    new Document.Contents(seller(), area, order.currency(), Itemizer.invoiceOf(order))));
        }
        return invoices;
    }

    /** @param earlier the invoice, and then its credit notes */
    private Document creditNoteOf(Takings.Refund refund, List<Document> earlier, long number) {
        Document invoice = earlier.getFirst();
        Document.Contents billed = invoice.contents();
        List<Item> credited = earlier.stream()
                .skip(1)
                .flatMap(note -> note.contents().items().stream())
                .toList();
        return new Document(
                ids.next(),
                Document.Kind.CREDIT_NOTE,
                number,
                refund.id(),
                refund.orderId(),
                invoice.buyer(),
                shop.dayOf(refund.at()),
                new Document.Contents(
                        seller(),
                        billed.area(),
                        billed.currency(),
                        Itemizer.creditNoteOf(refund, billed.items(), credited)));
    }

    private @Nullable String seller() {
        return Optional.ofNullable(profile.brand().seller()).map(Wording::of).orElse(null);
    }

    private static Document.Buyer buyerOf(OrderDetails order, CustomerProfile person) {
        return new Document.Buyer(
                order.customerId(),
                order.shipTo() == null
                        ? Wording.joined("\n", person.name(), person.email())
                        : Wording.of(order.shipTo()));
    }

    private static Instant paidAt(OrderDetails order) {
        return order.timeOf(OrderStatus.PAID).orElseThrow();
    }
}
