package dev.hotcart.drop.limit;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.CustomerProfile;
import dev.hotcart.order.CheckoutRule;
import dev.hotcart.pricing.Basket;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one purchase wants of one drop. */
record Claim(
        DropTerms drop,
        Person person,
        CustomerProfile customer,
        List<Basket.Line> lines,
        boolean hasEntered,
        boolean isInvited) {
    static List<Claim> of(CheckoutRule.Purchase purchase, CustomerProfile customer) {
        Map<DropTerms, List<Basket.Line>> byDrop = new LinkedHashMap<>();
        for (Basket.Line line : purchase.basket().lines()) {
            DropTerms drop = line.offer().drop();
            if (drop != null) {
                byDrop.computeIfAbsent(drop, _ -> new ArrayList<>()).add(line);
            }
        }
        return byDrop.entrySet().stream()
                .map(wanted -> of(wanted.getKey(), customer, wanted.getValue(), purchase.wasAcceptedEarlier()))
                .toList();
    }

    private static Claim of(DropTerms drop, CustomerProfile customer, List<Basket.Line> lines, boolean hasEntered) {
        return new Claim(drop, Person.of(drop.id(), customer.email()), customer, lines, hasEntered, true);
    }

    Claim uninvited() {
        return new Claim(drop, person, customer, lines, hasEntered, false);
    }

    /** An entry from before accounts needed proof keeps its chance. */
    private Optional<Problem> whyNotEligible() {
        return Eligibility.withoutAccount(customer)
                .filter(_ -> !hasEntered)
                .or(() -> Eligibility.refusal(drop, customer, isInvited));
    }

    long units() {
        return lines.stream().mapToLong(Basket.Line::quantity).sum();
    }

    /** @param used the units that the person has of the drop already */
    Optional<Problem> refusal(long used) {
        Optional<Problem> ineligible = whyNotEligible();
        if (ineligible.isPresent()) {
            return ineligible;
        }
        if (used + units() > drop.limitPerCustomer()) {
            return Optional.of(Problem.conflict(
                            "limit-reached",
                            "The drop allows each person " + drop.limitPerCustomer()
                                    + ", over all its SKUs and their accounts.")
                    .with("skus", lines.stream().map(line -> line.offer().sku()).toList())
                    .with("limit", drop.limitPerCustomer()));
        }
        return Optional.empty();
    }

    /** The most that this line may have, beside the other lines. */
    long roomFor(Basket.Line line, long used) {
        return whyNotEligible().isEmpty() ? Math.max(0, drop.limitPerCustomer() - used - units() + line.quantity()) : 0;
    }
}
