package dev.hotcart.importexport.format;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a WooCommerce row costs, weighs and is taxed at. */
final class WooTerms {
    private static final Map<String, BigDecimal> GRAMS = Map.of(
            "g",
            BigDecimal.ONE,
            "kg",
            BigDecimal.valueOf(1000),
            "lbs",
            new BigDecimal("453.59237"),
            "oz",
            new BigDecimal("28.349523125"));
    private static final DateTimeFormatter TIME_OF_DAY = DateTimeFormatter.ofPattern("H:mm[:ss]", Locale.ROOT);
    private static final Instant NO_END = Instant.parse("2100-01-01T00:00:00Z");

    final Column price;
    private final Column salePrice;
    private final Column saleStarts;
    private final Column saleEnds;
    private final Column taxStatus;
    private final Column taxClass;
    private final Column weight;
    private final BigDecimal gramsPerUnit;

    WooTerms(Header header) {
        String unit = GRAMS.keySet().stream()
                .sorted()
                .filter(each -> header.has("Weight (" + each + ")"))
                .findFirst()
                .orElse("g");
        price = header.column("Regular price");
        salePrice = header.column("Sale price");
        saleStarts = header.column("Date sale price starts");
        saleEnds = header.column("Date sale price ends");
        taxStatus = header.column("Tax status");
        taxClass = header.column("Tax class");
        weight = header.column("Weight (" + unit + ")");
        gramsPerUnit = requireNonNull(GRAMS.get(unit));
    }

    /** A blank class is the standard one. */
    @Nullable
    String taxCategoryOf(Row product, Cells cells) {
        return taxClass.exists() ? cells.cut(product, taxClass, product.text(taxClass), 50) : null;
    }

    /** A sale price that has begun and has no end is simply the price, beside the one that it replaces. */
    FileProduct.Terms of(Row row, Row product, Cells cells) {
        long regular = cells.price(row, price);
        long reduced = row.has(salePrice) ? cells.price(row, salePrice) : regular;
        Instant starts = reduced < regular
                ? timeIn(row, saleStarts, LocalTime.MIN, cells).orElse(cells.now())
                : NO_END;
        Instant ends = reduced < regular
                ? timeIn(row, saleEnds, LocalTime.of(23, 59, 59), cells)
                        .map(last -> last.plusSeconds(1))
                        .orElse(NO_END)
                : NO_END;
        boolean isForGood = ends.equals(NO_END) && !starts.isAfter(cells.now());
        boolean isSale = !isForGood && ends.isAfter(starts) && ends.isAfter(cells.now());
        return new FileProduct.Terms(
                isForGood ? reduced : regular,
                salePrice.exists() ? Long.valueOf(isForGood ? regular : 0) : null,
                isSale ? new FileProduct.Sale(reduced, starts, ends) : null,
                cells.grams(row.has(weight) ? row : product, weight, gramsPerUnit),
                ownTaxCategoryOf(row, product, cells),
                taxStatus.exists() ? Boolean.valueOf(isTaxable(row.has(taxStatus) ? row : product, cells)) : null);
    }

    private @Nullable String ownTaxCategoryOf(Row row, Row product, Cells cells) {
        String own = taxCategoryOf(row, cells);
        if (own == null) {
            return null;
        }
        if (own.equalsIgnoreCase("parent") || row.text(taxClass).equals(product.text(taxClass))) {
            return "";
        }
        return own.isEmpty() ? FileProduct.Terms.STANDARD_TAX : own;
    }

    private boolean isTaxable(Row row, Cells cells) {
        return switch (row.text(taxStatus).toLowerCase(Locale.ROOT)) {
            case "", "taxable" -> true;
            case "none" -> false;
            case "shipping" -> {
                cells.warn(row, taxStatus, "Shipping is taxed as its goods are, so neither is taxed");
                yield false;
            }
            default -> throw row.fault(taxStatus, "is none of taxable, shipping and none");
        };
    }

    /** In the shop's zone. A spreadsheet's 1/2/2030 could be either month, so it is refused. */
    private static Optional<Instant> timeIn(Row row, Column column, LocalTime otherwise, Cells cells) {
        if (!row.has(column)) {
            return Optional.empty();
        }
        String[] dayAndTime = row.text(column).split("[ T]+", 2);
        try {
            LocalDateTime time = LocalDate.parse(dayAndTime[0])
                    .atTime(dayAndTime.length == 1 ? otherwise : LocalTime.parse(dayAndTime[1], TIME_OF_DAY));
            if (time.getYear() >= 1970 && time.getYear() < 9999) {
                return Optional.of(time.atZone(cells.shop().zone()).toInstant());
            }
            throw row.fault(column, "is not from 1970 to 9998");
        } catch (DateTimeException _) {
            throw row.fault(column, "is not a date as in 2030-01-31 or 2030-01-31 18:00:00");
        }
    }
}
