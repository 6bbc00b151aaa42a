package dev.hotcart.pricing;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hotcart.common.AsString;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a basket costs. {@code total} is the sum of the lines' totals and {@code shippingTotal}.
 *
 * @param lines in the basket's order
 * @param discount what the coupon takes off the lines. Free shipping shows as a {@code shipping} of 0
 * @param shipping the method's price, before any added tax
 * @param tax included and added, of the lines and of shipping
 * @param shippingTotal what is paid for shipping, with its added tax
 * @param coupon the code as the shop spells it
 * @param shippingMethods those that could be chosen, the one to default to first
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Quote(
        List<Line> lines,
        long subtotal,
        long discount,
        long shipping,
        long tax,
        long total,
        String currency,
        long shippingTax,
        long shippingTotal,
        @Nullable String coupon,
        @AsString @Nullable Long shippingMethodId,
        @Nullable String shippingMethodName,
        List<ShippingOption> shippingMethods)
        implements Priced {

    /** @param total what is paid for the line: its units, less its discount, plus its added tax */
    @Schema(name = "QuoteLine")
    public record Line(
            String sku,
            String name,
            Map<String, String> options,
            long unitPrice,
            int quantity,
            long discount,
            long tax,
            long total,
            BigDecimal taxPercent) {}

    /** @param price what {@code shipping} would be */
    public record ShippingOption(@AsString long id, String name, long price) {}
}
