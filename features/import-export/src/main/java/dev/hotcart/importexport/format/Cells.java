package dev.hotcart.importexport.format;

import static java.util.function.Predicate.not;

import dev.hotcart.catalog.CatalogLimits;
import dev.hotcart.catalog.Description;
import dev.hotcart.common.Money;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Shop;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Unreadable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a product's cells into what the catalog takes, and notes each change that this needs.
 *
 * @param once takes a warning about a column, which is listed once for the whole file
 */
public record Cells(Shop shop, Instant now, Consumer<Finding> warnings, BiConsumer<Column, String> once) {
    private static final long MAX_STOCK = 1_000_000_000;
    private static final Set<String> YES =
            Set.of("", "true", "1", "yes", "active", "unlisted", "wahr", "vrai", "verdadero");
    private static final Set<String> NO = Set.of("false", "0", "no", "draft", "archived", "falsch", "faux", "falso");
    private static final Pattern IMAGE = Pattern.compile(CatalogLimits.IMAGE_URL);

    public void leaveOut(Column column, String what) {
        once.accept(column, "Hotcart has no place for " + what + ", and leaves it out");
    }

    void warn(Row row, Column column, String message) {
        warnings.accept(Finding.warning(row.number(), column.name(), message));
    }

    @Nullable
    String name(Row row, Column column, UnaryOperator<String> decode) {
        if (column.exists() && !row.has(column)) {
            throw new Unreadable(row.number(), column.name(), "The product has no name");
        }
        return column.exists() ? cut(row, column, decode.apply(row.text(column)), CatalogLimits.NAME_LENGTH) : null;
    }

    /** The second column counts only where the first is empty. */
    Column either(Row row, Column first, Column second) {
        if (row.has(first) && row.has(second)) {
            leaveOut(second, "this column beside " + first.name());
        }
        return row.has(first) || !second.exists() ? first : second;
    }

    String cut(Row row, Column column, String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        warn(row, column, "It was cut to %,d characters".formatted(length));
        return text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
    }

    Description description(Row row, Column column, String html) {
        Description description;
        try {
            description = Description.ofHtml(html);
        } catch (Problem _) {
            throw new Unreadable(
                    row.number(), column.name(), "Its HTML has too many tags, or too many that are never closed");
        }
        if (!description.isTooLong()) {
            return description;
        }
        warn(
                row,
                column,
                "Its HTML has over %,d characters, so only its text is kept".formatted(Description.MAX_LENGTH));
        return Description.ofText(cut(row, column, description.text(), Description.MAX_LENGTH));
    }

    List<String> categoryPath(Row row, Column column, String path, UnaryOperator<String> decode) {
        return Stream.of(path.split(">", -1))
                .map(decode)
                .map(String::strip)
                .filter(not(String::isEmpty))
                .limit(20)
                .map(name -> cut(row, column, name, 100))
                .toList();
    }

    void addImage(Row row, Column column, String written, Set<String> images) {
        String url = (written.startsWith("//") ? "https:" + written : written).replace(" ", "%20");
        if (url.isEmpty() || images.contains(url)) {
            return;
        }
        if (!IMAGE.matcher(url).matches() || url.length() > CatalogLimits.IMAGE_URL_LENGTH) {
            warn(row, column, "An image was left out, as it is not an http(s) URL of up to 1,000 characters");
        } else if (images.size() == CatalogLimits.IMAGES) {
            warn(row, column, "An image was left out, as a product has " + CatalogLimits.IMAGES + " at most");
        } else {
            images.add(url);
        }
    }

    void addOption(Row row, Column column, String name, String value, Map<String, String> options) {
        if (!value.isEmpty()) {
            boolean hasOwnName = !name.isBlank() && !options.containsKey(name);
            options.put(
                    hasOwnName ? cut(row, column, name, 50) : "Option " + (options.size() + 1),
                    cut(row, column, value, 100));
        }
    }

    /** An empty cell says yes. A spreadsheet may have translated TRUE and FALSE. */
    static boolean says(Row row, Column column) {
        String word = row.text(column).toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw row.fault(column, "is none of true, false, active, draft and archived");
        }
        return YES.contains(word);
    }

    long price(Row row, Column column) {
        Currency currency = shop.currency();
        BigDecimal exact = row.number(column)
                .orElseThrow(() -> new Unreadable(row.number(), column.name(), "The variant has no price"))
                .movePointRight(currency.getDefaultFractionDigits());
        BigDecimal price = exact.setScale(0, RoundingMode.HALF_UP);
        if (exact.signum() < 0 || price.compareTo(BigDecimal.valueOf(Money.MAX_AMOUNT)) > 0) {
            throw row.fault(column, "is negative, or too large for a price");
        }
        if (price.compareTo(exact) != 0) {
            warn(row, column, row.quote(column) + " was rounded to whole minor units of " + currency);
        }
        return price.longValueExact();
    }

    @Nullable
    Integer grams(Row row, Column column, BigDecimal gramsPerUnit) {
        BigDecimal grams = row.number(column)
                .map(weight -> weight.multiply(gramsPerUnit).setScale(0, RoundingMode.HALF_UP))
                .orElse(null);
        if (grams != null && (grams.signum() < 0 || grams.compareTo(BigDecimal.valueOf(CatalogLimits.GRAMS)) > 0)) {
            throw row.fault(column, "is negative, or over 100 tonnes");
        }
        return grams == null ? null : grams.intValueExact();
    }

    @Nullable
    Long stock(Row row, Column column) {
        if (!column.exists()) {
            return null;
        }
        BigDecimal units = row.number(column).orElse(null);
        if (units == null) {
            warn(row, column, "Stock that is not counted becomes 0");
            return 0L;
        }
        return stock(row, column, units);
    }

    long stock(Row row, Column column, BigDecimal units) {
        if (units.signum() < 0) {
            warn(row, column, "The negative stock '" + units.toPlainString() + "' becomes 0");
            return 0;
        }
        if (units.stripTrailingZeros().scale() > 0 || units.compareTo(BigDecimal.valueOf(MAX_STOCK)) > 0) {
            throw row.fault(column, "is not a whole number of up to a billion");
        }
        return units.longValueExact();
    }

    List<FileProduct.Variant> variants(Row first, Column priceColumn, List<FileProduct.Variant> variants) {
        if (variants.isEmpty() || variants.size() > CatalogLimits.VARIANTS) {
            throw new Unreadable(
                    first.number(),
                    priceColumn.name(),
                    "A product needs 1 to %d variants with a price, and this has %d"
                            .formatted(CatalogLimits.VARIANTS, variants.size()));
        }
        return variants;
    }
}
