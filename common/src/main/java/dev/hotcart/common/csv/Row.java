package dev.hotcart.common.csv;

import static java.util.function.Predicate.not;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;

/** @param number as a spreadsheet shows it */
public record Row(int number, List<String> cells, Header header) {
    private static final Pattern AROUND_A_NUMBER = Pattern.compile("[\\p{Sc}\\p{Z}'’]");
    private static final Pattern WITH_POINT =
            Pattern.compile("[-+]?(\\d{1,3}(,\\d{3})+|\\d*)(\\.\\d*)?([eE][-+]?\\d{1,2})?");
    private static final Pattern WITH_COMMA =
            Pattern.compile("[-+]?(\\d{1,3}(\\.\\d{3})+|\\d*)(,\\d*)?([eE][-+]?\\d{1,2})?");
    private static final int LONGEST_NUMBER = 40;

    public String text(Column column) {
        return Guard.removeFromText(raw(column));
    }

    /** A SKU or a handle. */
    public String code(Column column) {
        return Guard.removeFromCode(raw(column));
    }

    public boolean has(Column column) {
        return !raw(column).isEmpty();
    }

    /** With a decimal point or a decimal comma. One that could be either, such as 1,250, is refused. */
    public Optional<BigDecimal> number(Column column) {
        String written = AROUND_A_NUMBER.matcher(raw(column)).replaceAll("").replace('−', '-');
        if (written.isEmpty()) {
            return Optional.empty();
        }
        Optional<BigDecimal> byPoint = parse(written, WITH_POINT, written.replace(",", ""));
        // Where commas part the cells, a point is a decimal point.
        boolean isPlain = header.delimiter() == ',' && written.indexOf(',') < 0;
        Optional<BigDecimal> byComma = isPlain || written.startsWith("0.")
                ? Optional.empty()
                : parse(written, WITH_COMMA, written.replace(".", "").replace(',', '.'));
        if (written.startsWith("0,") && byComma.isPresent()) {
            return byComma;
        }
        if (byPoint.isPresent() && byComma.isPresent() && byPoint.get().compareTo(byComma.get()) != 0) {
            throw fault(
                    column,
                    "could mean %s or %s: write it with no thousands separator, and not with three decimals"
                            .formatted(byPoint.get(), byComma.get()));
        }
        return Optional.of(byPoint.or(() -> byComma).orElseThrow(() -> fault(column, "is not a number")));
    }

    public Unreadable fault(Column column, String what) {
        return new Unreadable(number, column.name(), quote(column) + " " + what);
    }

    public String quote(Column column) {
        return "'" + StringUtils.truncate(raw(column), 70).replaceAll("\\p{Cc}", " ") + "'";
    }

    /** Excel leaves out a row's last empty cells, so fewer than the header has is no fault by itself. */
    public void requireWhole() {
        if (cells.stream().skip(header.size()).anyMatch(not(String::isEmpty))) {
            throw new Unreadable(
                    number,
                    "",
                    "It has %d cells, but the header has %d: a cell with a separator in it needs quotes"
                            .formatted(cells.size(), header.size()));
        }
        if (cells.size() < header.size() && cells.getLast().lines().count() > 1) {
            throw new Unreadable(number, "", "A quote is not closed, so the lines after it became part of this row");
        }
    }

    private String raw(Column column) {
        return column.exists() && column.position() < cells.size() ? cells.get(column.position()) : "";
    }

    private static Optional<BigDecimal> parse(String written, Pattern form, String plain) {
        try {
            return written.length() <= LONGEST_NUMBER && form.matcher(written).matches()
                    ? Optional.of(new BigDecimal(plain))
                    : Optional.empty();
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }
}
