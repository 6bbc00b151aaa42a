package dev.hotcart.customer.account;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.customer.CustomerSignedUp;
import dev.hotcart.customer.LinkRequested;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

@Service
public class Accounts {
    /** Few mail servers take other letters before the @. The domain may have them: it travels as punycode. */
    public static final String MAILABLE = "\\p{ASCII}*@[^@]*";

    public static final String NOT_MAILABLE = "must be an email address with no accents or other scripts before the @";

    /** That someone knew an account's password, a moment ago. */
    public record Proof(long customerId, String passwordHash) {}

    private final EntityManager entities;
    private final Transactions transactions;
    private final Passwords passwords;
    private final Limit hashing;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    Accounts(
            EntityManager entities,
            Transactions transactions,
            Passwords passwords,
            Limits limits,
            Outbox outbox,
            Ids ids,
            Clock clock) {
        this.entities = entities;
        this.transactions = transactions;
        this.passwords = passwords;
        this.hashing = limits.named("passwords");
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    /** An address is the same whatever its case and outer spaces. */
    public static String normalize(String email) {
        return email.strip().toLowerCase(Locale.ROOT);
    }

    public Optional<Proof> verify(String email, String password) {
        // The lookup waits its turn too, so a login that is refused has cost MySQL nothing.
        return hashing.call(() -> {
            Optional<Customer> customer = withEmail(email);
            boolean matches = passwords.matches(
                    password, customer.map(Customer::passwordHash).orElse(null));
            return customer.filter(_ -> matches)
                    .map(found -> new Proof(found.id(), requireNonNull(found.passwordHash())));
        });
    }

    /** Checking a password is slow, and a reset or an erasure may have come in between. */
    public <T> Optional<T> whileStillTrue(Proof proof, Function<Customer, T> work) {
        return change(
                proof.customerId(),
                customer -> Optional.of(customer)
                        .filter(_ -> proof.passwordHash().equals(customer.passwordHash()))
                        .map(work));
    }

    /** Locks the account, and commits what {@code work} does to it together with its event. */
    public <T> T change(long id, Function<Customer, T> work) {
        return transactions.call(() -> {
            Customer customer = get(id);
            // The refresh would undo an earlier change of this transaction.
            entities.flush();
            entities.refresh(customer, LockModeType.PESSIMISTIC_WRITE);
            T result = work.apply(customer);
            customer.takeChange(clock.instant()).ifPresent(outbox::publish);
            return result;
        });
    }

    public String hash(String password) {
        return hashing.call(() -> passwords.hash(password));
    }

    /** In the caller's transaction, which holds the sign-up's row. */
    public void open(Customer signUp, @Nullable String newPasswordHash) {
        outbox.publish(signedUp(signUp.id(), clock.instant()));
        Optional.ofNullable(newPasswordHash).ifPresent(signUp::changePassword);
        signUp.becomeAccount(clock.instant());
    }

    /** In the caller's transaction. */
    Customer createGuest(String email, String name, @Nullable String passwordHash, @Nullable String language) {
        Customer guest = Customer.guest(ids.next(), normalize(email), name, passwordHash, clock.instant());
        guest.speak(language);
        entities.persist(guest);
        entities.flush();
        return guest;
    }

    /** In the caller's transaction. */
    public void requestLink(@Nullable Long customerId, LinkRequested.Purpose purpose) {
        outbox.publish(
                new Change(Long.toString(ids.next()), 1, clock.instant(), new LinkRequested(customerId, purpose)));
    }

    public Customer create(String email, String name, @Nullable String passwordHash) {
        Customer customer = new Customer(ids.next(), normalize(email), name, passwordHash, clock.instant());
        entities.persist(customer);
        entities.flush();
        outbox.publish(signedUp(customer.id(), clock.instant()));
        return customer;
    }

    public Customer get(long id) {
        return Optional.ofNullable(entities.find(Customer.class, id)).orElseThrow(() -> Problem.notFound("customer"));
    }

    /** Whose address or name holds this text, in any case. */
    public List<Customer> newestWith(String text, Paging paging) {
        return entities.createQuery(
                        "from Customer where id < :beforeId and (locate(:text, coalesce(guestEmail, email)) > 0 or locate(:text, lower(name)) > 0) order by id desc",
                        Customer.class)
                .setParameter("beforeId", paging.beforeId())
                .setParameter("text", normalize(text))
                .setMaxResults(paging.rowsToRead())
                .getResultList();
    }

    public List<Customer> newestStaff(Paging paging) {
        return entities.createQuery(
                        "from Customer where role is not null and id < :beforeId order by id desc", Customer.class)
                .setParameter("beforeId", paging.beforeId())
                .setMaxResults(paging.rowsToRead())
                .getResultList();
    }

    public Optional<Customer> withEmail(String email) {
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
