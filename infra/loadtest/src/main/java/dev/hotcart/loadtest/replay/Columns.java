package dev.hotcart.loadtest.replay;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;

/** Finds the columns by their names in the header, and reads rows through them. */
final class Columns {

    private static final List<String> NEEDED =
            List.of("InvoiceNo", "StockCode", "Description", "Quantity", "UnitPrice", "CustomerID");

    private static final Pattern ANY_TEXT = Pattern.compile(".+");
    private static final Pattern SKU = Pattern.compile("[^\\p{Cc}\\p{Zl}\\p{Zp}]{1,64}");
    /** Data frames write 6 as 6.0, but 6.000 may mean six thousand. */
    private static final Pattern WHOLE_NUMBER =
            Pattern.compile("[-+]?(\\d{1,9}([.,]00?)?|\\d([.,]\\d{1,15})?[eE]\\+?0?[0-8])");

    private static final Pattern PRICE = Pattern.compile(
            "[-+]?(\\d{1,7}(\\.\\d{1,20})?|\\.\\d{1,20}|\\d(\\.\\d{1,20})?[eE](\\+?0?[0-6]|-\\d{1,2}))");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
    private static final int LONGEST_QUOTE = 70;

    private final List<String> names;
    private final boolean hasDecimalCommas;

    /** @param hasDecimalCommas whether a price may have one, as it cannot where commas part the cells */
    Columns(CSVRecord header, boolean hasDecimalCommas) {
        this.hasDecimalCommas = hasDecimalCommas;
        names = header.stream().map(Columns::normalized).toList();
        for (String name : NEEDED) {
            long count = names.stream().filter(normalized(name)::equals).count();
            if (count != 1) {
                throw new MalformedRow(
                        header.getRecordNumber(),
                        "the header has %s column named %s; it needs %s"
                                .formatted(count == 0 ? "no" : "more than one", name, String.join(", ", NEEDED)));
            }
        }
    }

    /** Whether it names at least two of the columns, which a title above the header does not. */
    static boolean looksLikeHeader(Stream<String> cells) {
        List<String> given = cells.map(Columns::normalized).toList();
        return NEEDED.stream().map(Columns::normalized).filter(given::contains).count() >= 2;
    }

    Row read(CSVRecord row) {
        if (row.size() != names.size()) {
            throw new MalformedRow(
                    row.getRecordNumber(),
                    "it has %d cells, but the header has %d".formatted(row.size(), names.size()));
        }
        return new Row(
                row.getRecordNumber(),
                cell(row, "InvoiceNo", ANY_TEXT, "one line of text"),
                cell(row, "StockCode", SKU, "1 to 64 printable characters"),
                cell(row, "Description"),
                quantity(row),
                price(row),
                cell(row, "CustomerID").replaceFirst("[.,]0+$", ""));
    }

    private int quantity(CSVRecord row) {
        String expected = "a whole number of up to 9 digits, like 1200";
        String written = cell(row, "Quantity", WHOLE_NUMBER, expected);
        BigDecimal quantity = new BigDecimal(written.replace(',', '.')).stripTrailingZeros();
        if (quantity.scale() > 0) {
            throw refusal(row, "Quantity", expected);
        }
        return quantity.intValueExact();
    }

    private BigDecimal price(CSVRecord row) {
        String written = hasDecimalCommas ? cell(row, "UnitPrice").replace(',', '.') : cell(row, "UnitPrice");
        if (!PRICE.matcher(written).matches()
                || (hasDecimalCommas && THOUSANDS.matcher(written).matches())) {
            throw refusal(row, "UnitPrice", "a number below 10000000 with no thousands separator, like 2.55");
        }
        return new BigDecimal(written);
    }

    private String cell(CSVRecord row, String column, Pattern form, String expected) {
        String value = cell(row, column);
        if (!form.matcher(value).matches()) {
            throw refusal(row, column, expected);
        }
        return value;
    }

    private MalformedRow refusal(CSVRecord row, String column, String expected) {
        return new MalformedRow(
                row.getRecordNumber(),
                "%s is %s, but must be %s".formatted(column, quoted(cell(row, column)), expected));
    }

    private String cell(CSVRecord row, String column) {
        return row.get(names.indexOf(normalized(column)));
    }

    private static String quoted(String value) {
        String shown = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
        return value.isEmpty() ? "empty" : "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    private static String normalized(String name) {
        return name.replaceAll("[\\h_-]", "").toLowerCase(Locale.ROOT);
    }
}
