package dev.hotcart.customer.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "customer")
class Customer {

    @Id
    private long id;

    private String email;
    private String name;

    /** Demo customers have none, and cannot log in again. */
    private @Nullable String passwordHash;

    private Instant createdAt;

    protected Customer() {}

    Customer(long id, String email, String name, String passwordHash, Instant createdAt) {
        this.id = id;
        this.email = email;
        this.name = name;
        this.passwordHash = passwordHash;
        this.createdAt = createdAt;
    }

    long id() {
        return id;
    }

    @Nullable
    String passwordHash() {
        return passwordHash;
    }

    void changePasswordHash(String hash) {
        passwordHash = hash;
    }

    Account toAccount(boolean admin) {
        return new Account(id, email, name, admin, createdAt);
    }
}
