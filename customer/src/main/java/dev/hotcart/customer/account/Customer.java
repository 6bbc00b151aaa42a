package dev.hotcart.customer.account;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.customer.AccountEvent;
import dev.hotcart.customer.Customers;
import dev.hotcart.customer.Mailbox;
import dev.hotcart.customer.security.Role;
import dev.hotcart.outbox.Change;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An account or a guest. Each verb that changes it notes the event that {@link Accounts#change} publishes. */
@Entity
@Table(name = "customer")
public class Customer {
    @Id
    private long id;

    private String email;
    private String name;

    /** Demo customers and invited staff have none. */
    private @Nullable String passwordHash;

    private Instant createdAt;

    private @Nullable String guestEmail;
    private @Nullable String language;
    private @Nullable Long personId;

    private boolean emailVerified;

    @Enumerated(EnumType.STRING)
    private @Nullable Role role;

    private boolean wasStaff;
    private boolean blocked;
    private boolean erased;
    private long version = 1;

    @Transient
    private @Nullable AccountEvent event;

    protected Customer() {}

    Customer(long id, String email, String name, @Nullable String passwordHash, Instant createdAt) {
        this.id = id;
        this.email = email;
        this.personId = Mailbox.of(email).personId();
        this.name = name;
        this.passwordHash = passwordHash;
        this.createdAt = createdAt;
    }

    /** With a password, it is a sign-up that waits for its link. It holds no address that could keep the owner out. */
    static Customer guest(long id, String email, String name, @Nullable String passwordHash, Instant createdAt) {
        Customer guest = new Customer(id, "guest-" + id, name, passwordHash, createdAt);
        guest.guestEmail = email;
        guest.personId = Customers.GUEST;
        return guest;
    }

    static String demoAddress(long id) {
        return "demo-" + id + "@example.com";
    }

    void becomeAccount(Instant now) {
        email = email();
        guestEmail = null;
        personId = Mailbox.of(email).personId();
        createdAt = now;
        verifyEmail();
    }

    void speak(@Nullable String tag) {
        language = tag;
    }

    public void verifyEmail() {
        if (!emailVerified) {
            emailVerified = true;
            note(new AccountEvent.EmailVerified(id));
        }
    }

    public void setPasswordByLink(String hash) {
        passwordHash = hash;
        emailVerified = true;

        note(new AccountEvent.PasswordChanged(id, true));
    }

    void changePassword(String hash) {
        passwordHash = hash;
        note(new AccountEvent.PasswordChanged(id, false));
    }

    public void giveRole(Role newRole, String newName) {
        role = newRole;
        wasStaff = true;
        name = newName;
        note(new AccountEvent.RoleChanged(id, newRole.name()));
    }

    public void removeRole() {
        role = null;
        note(new AccountEvent.RoleChanged(id, null));
    }

    public void setBlocked(boolean isBlocked) {
        if (blocked != isBlocked) {
            blocked = isBlocked;
            note(isBlocked ? new AccountEvent.Blocked(id) : new AccountEvent.Unblocked(id));
        }
    }

    /** The address that takes the real one's place is one that nobody can sign up with, as it has no @. */
    public void erase() {
        if (!erased) {
            erased = true;
            email = "erased-" + id;
            guestEmail = null;
            name = "";
            passwordHash = null;
            emailVerified = false;
            note(new AccountEvent.Erased(id));
        }
    }

    public long version() {
        return version;
    }

    public long id() {
        return id;
    }

    public String email() {
        return requireNonNullElse(guestEmail, email);
    }

    public boolean isGuest() {
        return personId != null && personId == Customers.GUEST;
    }

    public boolean isPendingSignUp() {
        return isGuest() && passwordHash != null;
    }

    public String name() {
        return name;
    }

    public Optional<Role> role() {
        return Optional.ofNullable(role);
    }

    public boolean wasEverStaff() {
        return wasStaff;
    }

    public boolean isInvited() {
        return role != null && !emailVerified;
    }

    public boolean isEmailVerified() {
        return emailVerified;
    }

    public boolean isBarred() {
        return blocked || erased;
    }

    public boolean isErased() {
        return erased;
    }

    @Nullable
    String passwordHash() {
        return passwordHash;
    }

    Account toAccount(boolean isConfiguredAdmin) {
        Role inForce = isConfiguredAdmin ? Role.ADMIN : emailVerified ? role : null;
        return new Account(
                id,
                email(),
                name,
                inForce == Role.ADMIN,
                createdAt,
                emailVerified,
                inForce,
                blocked,
                erased,
                isGuest(),
                language);
    }

    Optional<Change> takeChange(Instant now) {
        Optional<Change> change =
                Optional.ofNullable(event).map(data -> new Change(Long.toString(id), version, now, data));
        event = null;
        return change;
    }

    private void note(AccountEvent happened) {
        version++;
        event = happened;
    }
}
