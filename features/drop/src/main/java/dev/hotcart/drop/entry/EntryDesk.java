package dev.hotcart.drop.entry;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.Customers;
import dev.hotcart.drop.limit.Eligibility;
import dev.hotcart.drop.limit.Invitations;
import dev.hotcart.drop.limit.Person;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropRequest;
import dev.hotcart.drop.schedule.DropTable;
import dev.hotcart.drop.schedule.Drops;
import dev.hotcart.order.DeferredOrders;
import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;

/** Takes entries in batches, as checkout takes orders, and checks each as checkout will. */
@Service
class EntryDesk implements AutoCloseable {
    private record Application(long customerId, Wish wish) {}

    private record Decided(Drop drop, List<EntryBatch.Outcome> outcomes) {}

    private final Batcher<DropRequest<Application>, Supplier<EntryDetails>> queue =
            new Batcher<>("entries", DropRequest.PER_BATCH, batch -> DropRequest.byDrop(batch, this::enterAll));
    private final Drops drops;
    private final DropTable dropTable;
    private final EntryTable table;
    private final EntryReader reader;
    private final Customers customers;
    private final Invitations invitations;
    private final DeferredOrders orders;
    private final Transactions transactions;
    private final Ids ids;
    private final Clock clock;

    EntryDesk(
            Drops drops,
            DropTable dropTable,
            EntryTable table,
            EntryReader reader,
            Customers customers,
            Invitations invitations,
            DeferredOrders orders,
            Transactions transactions,
            Ids ids,
            Clock clock) {
        this.drops = drops;
        this.dropTable = dropTable;
        this.table = table;
        this.reader = reader;
        this.customers = customers;
        this.invitations = invitations;
        this.orders = orders;
        this.transactions = transactions;
        this.ids = ids;
        this.clock = clock;
    }

    EntryDetails enter(long dropId, long customerId, Wish wish) {
        orders.admit(customerId, wish.terms());
        return queue.submit(new DropRequest<>(dropId, new Application(customerId, wish)))
                .get();
    }

    private List<Supplier<EntryDetails>> enterAll(long dropId, List<Application> applications) {
        Decided decided =
                transactions.call(() -> decideAndStore(drops.lock(dropId).requireEntries(), applications));
        return decided.outcomes().stream()
                .map(outcome -> answer(decided.drop(), outcome))
                .toList();
    }

    private Decided decideAndStore(Drop drop, List<Application> applications) {
        Instant now = clock.instant();
        if (drop.terms().hasEnded(now)) {
            throw Drop.ended();
        }
        List<CustomerProfile> profiles = customers.profilesOf(
                applications.stream().map(Application::customerId).toList());
        Entrants entrants = Entrants.of(drop.id(), profiles, table);
        Iterator<Optional<Problem>> refusals = (drop.isLine()
                        ? whyNotInLine(drop, applications, profiles, entrants)
                        : whyNoOrder(drop, applications, now))
                .iterator();

        EntryBatch batch = new EntryBatch(drop, entrants, ids);
        List<EntryBatch.Outcome> outcomes = applications.stream()
                .map(each -> batch.decide(each.customerId(), each.wish(), refusals.next()))
                .toList();

        table.insert(batch.made());
        table.update(batch.changed());
        dropTable.countEntries(
                drop.id(), batch.made().size(), drop.isClosed() ? batch.made().size() : 0);
        return new Decided(drop, outcomes);
    }

    /** As at the start, because a sale or a coupon may begin with the drop. */
    private List<Optional<Problem>> whyNoOrder(Drop draw, List<Application> applications, Instant now) {
        return orders.rehearse(
                applications.stream()
                        .map(each -> each.wish().toRequest(DeferredOrders.Request.TRIAL, each.customerId()))
                        .toList(),
                Collections.max(List.of(now, draw.terms().startsAt())));
    }

    private List<Optional<Problem>> whyNotInLine(
            Drop line, List<Application> applications, List<CustomerProfile> profiles, Entrants entrants) {
        Set<Person> uninvited =
                line.invitedOnly() ? invitations.missingAmong(entrants.people().values()) : Set.of();
        Map<Long, Optional<Problem>> refusals = profiles.stream()
                .collect(toMap(
                        CustomerProfile::customerId,
                        customer -> Eligibility.withoutAccount(customer)
                                .or(() -> Eligibility.refusal(
                                        line.terms(),
                                        customer,
                                        !uninvited.contains(entrants.personOf(customer.customerId()))))));
        return applications.stream()
                .map(each -> requireNonNull(refusals.get(each.customerId())))
                .toList();
    }

    private Supplier<EntryDetails> answer(Drop drop, EntryBatch.Outcome outcome) {
        return switch (outcome) {
            case EntryBatch.Outcome.Accepted(Entry entry) -> {
                EntryDetails details = reader.detailsOf(entry, drop);
                yield () -> details;
            }
            case EntryBatch.Outcome.Refused(Problem reason) ->
                () -> {
                    throw reason;
                };
        };
    }

    @Override
    public void close() {
        queue.close();
    }
}
