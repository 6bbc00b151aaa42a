package dev.hotcart.inventory;

import java.util.List;

/** What the {@link StockGate} says of one order. */
public sealed interface Verdict {

    /** Its units are held, or the gate does not know: MySQL decides. */
    record Pass() implements Verdict {}

    /** There is enough, but orders in flight hold it. They may yet fail, so this is no refusal. */
    record Busy() implements Verdict {}

    /** Committed stock alone is too little. */
    record SoldOut(List<String> skus) implements Verdict {}
}
