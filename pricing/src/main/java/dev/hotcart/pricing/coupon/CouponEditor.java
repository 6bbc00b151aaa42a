package dev.hotcart.pricing.coupon;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.catalog.Catalog;
import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.pricing.PricingEvent;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Every change to a coupon's terms goes through here. A coupon is never deleted, and its code never changes. */
@Service
class CouponEditor {

    private final CouponTable table;
    private final Catalog catalog;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    CouponEditor(CouponTable table, Catalog catalog, Transactions transactions, Outbox outbox, Ids ids, Clock clock) {
        this.table = table;
        this.catalog = catalog;
        this.transactions = transactions;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    Coupon create(CouponDraft draft) {
        requireSensible(draft);
        return transactions.call(() -> {
            if (table.exists(CouponCodes.keyOf(draft.code()))) {
                throw Problem.conflict("code-taken", "Another coupon has this code, for good.");
            }
            IssuedCode issued = new IssuedCode(ids.next(), CouponCodes.tidy(draft.code()));
            insert(List.of(issued), draft);
            return get(issued.id());
        });
    }

    /** A random code that is taken already fails the attempt, and the next one draws again. */
    List<IssuedCode> createMany(CouponDraft draft, int count) {
        requireSensible(draft);
        String prefix = CouponCodes.tidy(draft.code());
        if (prefix.length() > CouponCodes.MAX_PREFIX_LENGTH) {
            throw Problem.invalid(
                    "code", "must be " + CouponCodes.MAX_PREFIX_LENGTH + " characters at most, as a prefix");
        }
        return transactions.call(() -> {
            List<IssuedCode> codes = Stream.generate(() -> new IssuedCode(ids.next(), CouponCodes.random(prefix)))
                    .limit(count)
                    .toList();
            insert(codes, draft.singleUseUnlessSaid());
            return codes;
        });
    }

    Coupon get(long id) {
        return table.find(id).orElseThrow(() -> Problem.notFound("coupon"));
    }

    Coupon replace(long id, CouponDraft draft, IfMatch expected) {
        requireSensible(draft);
        return transactions.call(() -> {
            Coupon coupon = lock(id);
            // A coupon that is sent back as it was read says which version that was.
            IfMatch read = expected.header() == null ? new IfMatch(Objects.toString(draft.version(), null)) : expected;
            read.require(coupon.version());
            if (!CouponCodes.keyOf(draft.code()).equals(CouponCodes.keyOf(coupon.code()))) {
                throw Problem.invalid("code", "cannot be changed: end this coupon, and create another");
            }
            if (draft.maxUses() != null && draft.maxUses() < coupon.uses()) {
                throw Problem.invalid("maxUses", "must be at least the " + coupon.uses() + " uses so far");
            }
            table.update(draft);
            outbox.publish(changeOf(id, coupon.version() + 1));
            return get(id);
        });
    }

    void end(long id) {
        transactions.run(() -> {
            Coupon coupon = lock(id);
            Instant now = clock.instant();
            if (!coupon.hasEnded(now)) {
                table.end(coupon, now);
                outbox.publish(changeOf(id, coupon.version() + 1));
            }
        });
    }

    private void requireSensible(CouponDraft draft) {
        List<FieldFault> faults = draft.faults();
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
        List<String> skus = requireNonNullElse(draft.skus(), List.of());
        Set<String> known = catalog.namesOf(skus).keySet();
        List<String> unknown = skus.stream().filter(sku -> !known.contains(sku)).toList();
        if (!unknown.isEmpty()) {
            throw Catalog.unknownSkus(unknown);
        }
    }

    private void insert(List<IssuedCode> codes, CouponDraft terms) {
        table.insert(codes, terms);
        outbox.publish(codes.stream().map(issued -> changeOf(issued.id(), 1)).toList());
    }

    private Coupon lock(long id) {
        String key = CouponCodes.keyOf(get(id).code());
        return requireNonNull(table.byKeys(Set.of(key), true).get(key));
    }

    private Change changeOf(long id, long version) {
        return new Change(Long.toString(id), version, clock.instant(), new PricingEvent.CouponChanged(id));
    }
}
