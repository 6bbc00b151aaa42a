package dev.hotcart.labs.rig;

/** One solution, running as two instances of a shop that share their servers. */
public record Way<T>(String name, T instanceA, T instanceB, Storage storage) {
    /** Spreads a crowd over both. */
    public T instanceFor(int number) {
        return number % 2 == 0 ? instanceA : instanceB;
    }
}
