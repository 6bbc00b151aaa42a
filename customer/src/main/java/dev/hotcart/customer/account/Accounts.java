package dev.hotcart.customer.account;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Transactions;
import dev.hotcart.common.capacity.RightOfWay;
import dev.hotcart.common.capacity.SlowLane;
import dev.hotcart.customer.CustomerSignedUp;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import java.time.Clock;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.springframework.stereotype.Service;

@Service
public class Accounts {

    private final EntityManager entities;
    private final Transactions transactions;
    private final Passwords passwords;
    private final SlowLane hashing;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Accounts(
            EntityManager entities,
            Transactions transactions,
            Passwords passwords,
            RightOfWay rightOfWay,
            Outbox outbox,
            Ids ids,
            Clock clock) {
        this.entities = entities;
        this.transactions = transactions;
        this.passwords = passwords;
        this.hashing = new SlowLane("passwords", Runtime.getRuntime().availableProcessors(), rightOfWay);
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    /** An address is the same whatever its case and outer spaces. */
    public static String normalize(String email) {
        return email.strip().toLowerCase(Locale.ROOT);
    }

    /** The id of the customer that these belong to. */
    public Optional<Long> verify(String email, String password) {
        // The lookup waits its turn too, so a login that is refused has cost MySQL nothing.
        return hashing.call(() -> {
            Optional<Customer> customer = withEmail(email);
            boolean matches = passwords.matches(
                    password, customer.map(Customer::passwordHash).orElse(null));
            return customer.filter(_ -> matches).map(Customer::id);
        });
    }

    Customer signUp(String email, String name, String password) {
        String hash = hashing.call(() -> passwords.hash(password));
        return transactions.call(() -> {
            if (withEmail(email).isPresent()) {
                throw Problem.conflict("email-taken", "There is already an account with this email address.");
            }
            return create(email, name, hash);
        });
    }

    Customer create(String email, String name, String passwordHash) {
        Customer customer = new Customer(ids.next(), normalize(email), name, passwordHash, clock.instant());
        entities.persist(customer);
        outbox.publish(signedUp(customer.id(), clock.instant()));
        return customer;
    }

    Customer get(long id) {
        return entities.find(Customer.class, id);
    }

    Optional<Customer> withEmail(String email) {
        return entities
                .createQuery("from Customer where email = :email", Customer.class)
                .setParameter("email", normalize(email))
                .getResultList()
                .stream()
                .findFirst();
    }

    static Change signedUp(long customerId, Instant at) {
        return new Change(Long.toString(customerId), 1, at, new CustomerSignedUp(customerId));
    }
}
