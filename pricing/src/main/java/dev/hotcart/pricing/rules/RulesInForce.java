package dev.hotcart.pricing.rules;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps a copy of the rules, and asks MySQL each time whether it is still the latest. So it is never stale. */
@Component
public class RulesInForce {

    private final RuleTables tables;
    private volatile @Nullable PriceRules copy;

    RulesInForce(RuleTables tables) {
        this.tables = tables;
    }

    /** Threads that see an edit each load it, so checkout waits for no one. If the older load lands last, the next call loads again. */
    public PriceRules get() {
        PriceRules rules = copy;
        if (rules == null || rules.editId() != tables.lastEditId()) {
            rules = tables.read();
            copy = rules;
        }
        return rules;
    }
}
