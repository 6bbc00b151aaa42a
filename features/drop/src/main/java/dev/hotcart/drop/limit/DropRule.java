package dev.hotcart.drop.limit;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.customer.Customers;
import dev.hotcart.order.CheckoutRule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.dao.OptimisticLockingFailureException;
import org.springframework.stereotype.Component;

/**
 * A drop says who may buy, how much, and how soon they must pay. Two sizes share no stock row, so the guard is the person's
 * own: the batch adds to it, reads it back, and runs again if it has passed the limit.
 */
@Component
@Order(30)
class DropRule implements CheckoutRule {
    private final Allowances allowances;
    private final Customers customers;
    private final Invitations invitations;

    DropRule(Allowances allowances, Customers customers, Invitations invitations) {
        this.allowances = allowances;
        this.customers = customers;
        this.invitations = invitations;
    }

    @Override
    public Round load(List<Purchase> batch, boolean lock) {
        IdentityHashMap<Purchase, List<Claim>> claims = claimsOf(batch);
        return claims.isEmpty() ? UNCONCERNED : new Claimed(claims, usedBy(claims.values()));
    }

    @Override
    public void release(List<Long> orderIds) {
        allowances.release(orderIds);
    }

    @Override
    public Map<String, Long> unitsLeft(Purchase purchase) {
        List<Claim> claims = claimsOf(List.of(purchase)).getOrDefault(purchase, List.of());
        Map<Person, Long> used = usedBy(List.of(claims));
        Map<String, Long> left = new HashMap<>();
        claims.forEach(claim -> claim.lines()
                .forEach(line ->
                        left.put(line.offer().sku(), claim.roomFor(line, used.getOrDefault(claim.person(), 0L)))));
        return left;
    }

    private IdentityHashMap<Purchase, List<Claim>> claimsOf(List<Purchase> batch) {
        Map<Long, List<Purchase>> concerned = batch.stream()
                .filter(purchase -> purchase.basket().lines().stream()
                        .anyMatch(line -> line.offer().drop() != null))
                .collect(groupingBy(Purchase::customerId));
        IdentityHashMap<Purchase, List<Claim>> claims = new IdentityHashMap<>();
        for (CustomerProfile customer : customers.profilesOf(concerned.keySet())) {
            requireNonNull(concerned.get(customer.customerId()))
                    .forEach(purchase -> claims.put(purchase, Claim.of(purchase, customer)));
        }
        Set<Person> uninvited = invitations.missingAmong(claims.values().stream()
                .flatMap(List::stream)
                .map(Claim::person)
                .toList());
        claims.replaceAll((_, wanted) -> wanted.stream()
                .map(claim -> uninvited.contains(claim.person()) ? claim.uninvited() : claim)
                .toList());
        return claims;
    }

    /** A draw or a line is not asked about: there a person has one entry, and an entry one order. */
    private Map<Person, Long> usedBy(Collection<List<Claim>> claims) {
        return allowances.usedBy(claims.stream()
                .flatMap(List::stream)
                .filter(claim -> claim.drop().mode() == DropTerms.Mode.OPEN)
                .map(Claim::person)
                .collect(toSet()));
    }

    private final class Claimed implements Round {
        private final IdentityHashMap<Purchase, List<Claim>> claims;
        private final Map<Person, Long> used;
        private final Map<Person, Integer> limits = new HashMap<>();
        private final List<Allowances.Taken> taken = new ArrayList<>();

        Claimed(IdentityHashMap<Purchase, List<Claim>> claims, Map<Person, Long> used) {
            this.claims = claims;
            this.used = new HashMap<>(used);
        }

        @Override
        public Optional<Problem> judge(Purchase purchase) {
            return claimsIn(purchase)
                    .flatMap(claim -> claim.refusal(used.getOrDefault(claim.person(), 0L)).stream())
                    .findFirst();
        }

        @Override
        public Optional<Duration> timeToPay(Purchase purchase) {
            return claimsIn(purchase)
                    .flatMap(claim -> Stream.ofNullable(claim.drop().payWithinSeconds()))
                    .min(naturalOrder())
                    .map(Duration::ofSeconds);
        }

        @Override
        public void take(Purchase purchase, long orderId) {
            claimsIn(purchase).forEach(claim -> {
                used.merge(claim.person(), claim.units(), Long::sum);
                limits.put(claim.person(), claim.drop().limitPerCustomer());
                claim.lines()
                        .forEach(line -> taken.add(new Allowances.Taken(
                                orderId, line.offer().sku(), claim.person(), line.quantity(), purchase.deferredId())));
            });
        }

        @Override
        public void store() {
            allowances.take(taken).forEach((person, units) -> {
                if (units > requireNonNull(limits.get(person))) {
                    throw new OptimisticLockingFailureException("A person ordered on another instance meanwhile");
                }
            });
        }

        private Stream<Claim> claimsIn(Purchase purchase) {
            return claims.getOrDefault(purchase, List.of()).stream();
        }
    }
}
