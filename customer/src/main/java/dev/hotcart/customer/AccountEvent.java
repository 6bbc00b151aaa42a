package dev.hotcart.customer;

import dev.hotcart.common.AsString;
import dev.hotcart.outbox.EventType;
import org.jspecify.annotations.Nullable;

/** A change to an account after its sign-up. The event's key is the customer's id. */
public sealed interface AccountEvent {
    @EventType("customer.email-verified")
    record EmailVerified(@AsString long customerId) implements AccountEvent {}

    /** Through a mail's link, it also verifies the address and accepts an invitation. */
    @EventType("customer.password-changed")
    record PasswordChanged(@AsString long customerId, boolean byLink) implements AccountEvent {}

    /** @param role null once they are no longer staff */
    @EventType("customer.role-changed")
    record RoleChanged(@AsString long customerId, @Nullable String role) implements AccountEvent {}

    @EventType("customer.blocked")
    record Blocked(@AsString long customerId) implements AccountEvent {}

    @EventType("customer.unblocked")
    record Unblocked(@AsString long customerId) implements AccountEvent {}

    /** Whoever keeps a copy of this customer's name or addresses should erase it too. */
    @EventType("customer.erased")
    record Erased(@AsString long customerId) implements AccountEvent {}
}
