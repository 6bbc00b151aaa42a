package dev.hotcart.loadtest.replay;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * One line of an invoice.
 *
 * @param number as a spreadsheet shows it
 * @param customer empty for a guest
 */
record Row(
        long number,
        String invoice,
        String stockCode,
        String description,
        int quantity,
        BigDecimal unitPrice,
        String customer) {

    /** Empty for a sale. */
    Optional<String> reasonToSkip() {
        if (invoice.startsWith("C") || invoice.startsWith("c")) {
            return Optional.of("a return (the invoice starts with C)");
        }
        if (quantity <= 0) {
            return Optional.of("a stock correction (the quantity is 0 or less)");
        }
        if (unitPrice.signum() < 0) {
            return Optional.of("an accounting entry (the price is negative)");
        }
        return Optional.empty();
    }
}
