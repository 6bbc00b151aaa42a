package dev.hotcart.pricing.tax;

import dev.hotcart.common.Shares;
import dev.hotcart.pricing.arithmetic.Percents;
import java.math.BigDecimal;

/** What a rate does to an amount. Two that do the same are equal. */
public record Levy(BigDecimal percent, boolean included) {
    public static final Levy NONE = new Levy(BigDecimal.ZERO, false);

    public Taxed on(long amount) {
        if (percent.signum() == 0) {
            return new Taxed(0, amount);
        }
        if (included) {
            return new Taxed(Shares.of(amount, percent, Percents.HUNDRED.add(percent)), amount);
        }
        long tax = Shares.of(amount, percent, Percents.HUNDRED);
        return new Taxed(tax, amount + tax);
    }
}
