package dev.hotcart.customer.support;

import dev.hotcart.common.AsString;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import dev.hotcart.customer.CustomerRecords;
import dev.hotcart.customer.account.Accounts;
import dev.hotcart.customer.account.AdminAccount;
import dev.hotcart.customer.account.Customer;
import dev.hotcart.customer.account.Profiles;
import dev.hotcart.customer.link.LinkTable;
import dev.hotcart.customer.session.Sessions;
import dev.hotcart.outbox.CallQueue;
import dev.hotcart.outbox.CallResult;
import dev.hotcart.outbox.OwedCalls;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

/** Blocks and erases accounts, together with what other modules hold of them. */
@Service
class Closures {
    record FollowUp(@AsString long customerId, @AsString long byId) {}

    private static final String QUEUE = "account-follow-ups";

    /** Checkout does not wait for an account's row. Its requests end within seconds, or a minute if a cache is stale. */
    private static final List<Duration> FOLLOW_UPS = List.of(Duration.ofSeconds(5), Duration.ofSeconds(70));

    private final Accounts accounts;
    private final AdminAccount admin;
    private final Sessions sessions;
    private final LinkTable links;
    private final Profiles profiles;
    private final List<CustomerRecords> records;
    private final OwedCalls calls;
    private final Clock clock;

    Closures(
            Accounts accounts,
            AdminAccount admin,
            Sessions sessions,
            LinkTable links,
            Profiles profiles,
            List<CustomerRecords> records,
            OwedCalls calls,
            Clock clock) {
        this.accounts = accounts;
        this.admin = admin;
        this.sessions = sessions;
        this.links = links;
        this.profiles = profiles;
        this.records = records;
        this.calls = calls;
        this.clock = clock;
    }

    Customer block(long customerId, long byId) {
        Customer blocked = accounts.change(customerId, customer -> {
            shutOut(customer, byId);
            customer.setBlocked(true);
            return customer;
        });
        records.forEach(module -> module.releaseHolds(customerId, byId));
        return blocked;
    }

    Customer unblock(long customerId) {
        return accounts.change(customerId, customer -> {
            customer.setBlocked(false);
            return customer;
        });
    }

    void erase(long customerId, long byId) {
        accounts.change(customerId, customer -> {
            shutOut(customer, byId);
            List<Long> guests;
            do {
                guests = profiles.guestsOf(customerId);
                guests.forEach(guestId -> erase(guestId, byId));
            } while (guests.size() == Profiles.MAX_GUESTS);
            records.forEach(module -> module.erase(customerId));
            customer.erase();
            return customer;
        });
    }

    @Bean
    CallQueue<FollowUp> accountFollowUps() {
        return new CallQueue<>(QUEUE, FollowUp.class, 1, 20, call -> followUp(call.data()));
    }

    private void shutOut(Customer customer, long byId) {
        admin.refuseToChange(customer.id());
        if (customer.role().isPresent()) {
            throw Problem.conflict("is-staff", "This account is staff. An admin must remove it from the staff first.");
        }
        sessions.endAllOf(customer.id());
        links.deleteAllOf(customer.id());
        FOLLOW_UPS.forEach(
                delay -> calls.addAt(clock.instant().plus(delay), QUEUE, List.of(new FollowUp(customer.id(), byId))));
    }

    private CallResult followUp(FollowUp task) {
        Customer customer = accounts.get(task.customerId());
        if (customer.isBarred()) {
            records.forEach(module -> module.releaseHolds(customer.id(), task.byId()));
        }
        if (!customer.isErased()) {
            return CallResult.DONE;
        }
        try {
            return accounts.change(customer.id(), _ -> {
                records.forEach(module -> module.erase(customer.id()));
                return CallResult.DONE;
            });
        } catch (Problem refusal) {
            // An order was paid just in time, and needs its address until it has been shipped.
            return new CallResult.Postponed(
                    clock.instant().plus(Unavailable.explains(refusal) ? Duration.ofSeconds(1) : Duration.ofHours(1)));
        }
    }
}
