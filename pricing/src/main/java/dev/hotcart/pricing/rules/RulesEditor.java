package dev.hotcart.pricing.rules;

import dev.hotcart.common.Ids;
import dev.hotcart.common.IfMatch;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Transactions;
import dev.hotcart.outbox.Change;
import dev.hotcart.outbox.Outbox;
import dev.hotcart.pricing.PricingEvent;
import dev.hotcart.pricing.ShippingMethodDraft;
import dev.hotcart.pricing.TaxRateDraft;
import dev.hotcart.pricing.shipping.ShippingMethod;
import dev.hotcart.pricing.tax.TaxRate;
import java.time.Clock;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Every change to a shipping method or a tax rate goes through here: lock, check, change, event. */
@Service
public class RulesEditor {

    private static final int MAX_METHODS = 100;
    private static final int MAX_RATES = 2_000;

    private final RuleTables tables;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Ids ids;
    private final Clock clock;

    RulesEditor(RuleTables tables, Transactions transactions, Outbox outbox, Ids ids, Clock clock) {
        this.tables = tables;
        this.transactions = transactions;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
    }

    public ShippingMethod create(ShippingMethodDraft draft) {
        long id = ids.next();
        return edit(new PricingEvent.ShippingMethodChanged(id, false), rules -> {
            if (rules.shipping().methods().size() >= MAX_METHODS) {
                throw Problem.conflict(
                        "too-many-shipping-methods", "A shop can have " + MAX_METHODS + " shipping methods at most.");
            }
            return save(ShippingMethod.of(id, draft, 1));
        });
    }

    public TaxRate create(TaxRateDraft draft) {
        long id = ids.next();
        return edit(new PricingEvent.TaxRateChanged(id, false), rules -> {
            if (rules.taxes().rates().size() >= MAX_RATES) {
                throw Problem.conflict("too-many-tax-rates", "A shop can have " + MAX_RATES + " tax rates at most.");
            }
            return save(TaxRate.of(id, draft, 1), rules);
        });
    }

    ShippingMethod replace(long id, ShippingMethodDraft draft, IfMatch expected) {
        return edit(
                new PricingEvent.ShippingMethodChanged(id, false),
                rules -> save(ShippingMethod.of(
                        id, draft, expected.require(rules.method(id).version()) + 1)));
    }

    TaxRate replace(long id, TaxRateDraft draft, IfMatch expected) {
        return edit(
                new PricingEvent.TaxRateChanged(id, false),
                rules -> save(
                        TaxRate.of(id, draft, expected.require(rules.rate(id).version()) + 1), rules));
    }

    void deleteMethod(long id) {
        edit(new PricingEvent.ShippingMethodChanged(id, true), rules -> {
            tables.delete(rules.method(id));
            return id;
        });
    }

    void deleteRate(long id) {
        edit(new PricingEvent.TaxRateChanged(id, true), rules -> {
            tables.delete(rules.rate(id));
            return id;
        });
    }

    private ShippingMethod save(ShippingMethod method) {
        if (method.repeatsAWeight()) {
            throw Problem.invalid("bands", "must not repeat an overGrams");
        }
        tables.save(method);
        return method;
    }

    private TaxRate save(TaxRate rate, PriceRules rules) {
        rules.taxes().rivalOf(rate).ifPresent(rival -> {
            throw Problem.conflict("tax-rate-exists", "This country, region and category have a rate already.")
                    .with("taxRateId", Long.toString(rival.id()));
        });
        tables.save(rate);
        return rate;
    }

    private <T> T edit(PricingEvent event, Function<PriceRules, T> change) {
        return transactions.call(() -> {
            long version = tables.beginEdit(ids.next());
            T changed = change.apply(tables.read());
            outbox.publish(new Change("rules", version, clock.instant(), event));
            return changed;
        });
    }
}
