package dev.hotcart.pricing.tax;

/** An amount's tax, and what is paid for it with that tax. */
public record Taxed(long tax, long total) {
    public static final Taxed NOTHING = new Taxed(0, 0);

    public Taxed plus(Taxed other) {
        return new Taxed(tax + other.tax, total + other.total);
    }
}
