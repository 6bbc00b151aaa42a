package dev.hotcart.order.payment;

import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Finds a payment, and locks it until the current transaction ends. */
@Repository
class PaymentLocks {

    private final EntityManager entities;

    PaymentLocks(EntityManager entities) {
        this.entities = entities;
    }

    Optional<Payment> withId(String paymentId) {
        return lock("from Payment where paymentId = :value", paymentId);
    }

    /** A free order has none. */
    Optional<Payment> ofOrder(long orderId) {
        return lock("from Payment where paidOrderId = :value", orderId);
    }

    private Optional<Payment> lock(String query, Object value) {
        return Optional.ofNullable(entities.createQuery(query, Payment.class)
                .setParameter("value", value)
                .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                .getSingleResultOrNull());
    }
}
