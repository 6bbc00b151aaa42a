package dev.hotcart.aftersale.shipping;

import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Sheet;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.order.Tracking;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;

/** Reads a carrier's file. A spreadsheet keeps 15 digits of a number, so what it has rounded is refused and never guessed. */
final class TrackingFile {
    sealed interface Entry {
        /** As a spreadsheet shows it. */
        int row();
    }

    record Parcel(int row, long orderId, Tracking tracking) implements Entry {}

    record Fault(int row, String orderId, String code, String detail) implements Entry {}

    private record Columns(Column order, Column carrier, Column number, Column url) {}

    static final int MAX_ROWS = 20_000;
    static final String AS_TEXT =
            "Import that column into the spreadsheet as text, or upload the carrier's file unopened.";

    /** By chance, about one id in 125 looks rounded. */
    private static final int ROWS_PER_ROUND_ID = 20;

    private static final String[] ORDER = {
        "order id", "order number", "order no", "order", "order reference", "reference", "id"
    };
    private static final String[] CARRIER = {
        "carrier", "carrier name", "shipping carrier", "tracking company", "courier"
    };
    private static final String[] NUMBER = {"tracking number", "tracking no", "tracking code", "tracking id", "tracking"
    };
    private static final String[] URL = {"tracking url", "tracking link"};

    private static final Pattern ID = Pattern.compile("[1-9]\\d{0,18}");
    private static final Pattern WITH_EXPONENT = Pattern.compile("\\d([.,]\\d+[eE]\\+?|[eE]\\+)\\d{1,3}");
    private static final Pattern ZEROS_PAST_15_DIGITS = Pattern.compile("\\d{15}0+");
    /** A real number can end in a zero or two. */
    private static final Pattern FOUR_ZEROS_PAST_15_DIGITS = Pattern.compile("[1-9]\\d{14}0{4,}");

    private TrackingFile() {}

    /**
     * Without a header, the columns are the order's id, the carrier and the tracking number.
     *
     * @param hasNeighbour whether another order's id would be rounded to this one
     */
    static List<Entry> read(InputStream file, LongPredicate hasNeighbour) throws IOException {
        Sheet sheet = new Sheet(
                file,
                line -> (line.has(ORDER) && line.has(NUMBER)) || isData(line),
                "It needs the columns Order id, Carrier and Tracking number");
        Header header = sheet.header();
        boolean isNamed = !isData(header);
        Columns columns = isNamed
                ? new Columns(header.column(ORDER), header.column(CARRIER), header.column(NUMBER), header.column(URL))
                : new Columns(
                        new Column("Order id", 0),
                        new Column("Carrier", 1),
                        new Column("Tracking number", 2),
                        new Column("", -1));
        List<Entry> entries = new ArrayList<>();
        for (Optional<Row> row = isNamed ? sheet.next() : Optional.of(header.asRow());
                row.isPresent();
                row = sheet.next()) {
            if (entries.size() == MAX_ROWS) {
                throw new Unreadable(row.get().number(), "", "A file may have 20,000 rows at most");
            }
            entries.add(entryOf(row.get(), columns));
        }
        return withoutRoundedIds(entries, hasNeighbour);
    }

    static boolean mayBeRounded(long orderId) {
        return ZEROS_PAST_15_DIGITS.matcher(Long.toString(orderId)).matches();
    }

    static Fault roundedId(int row, String id) {
        return new Fault(
                row,
                id,
                "rounded-id",
                "The order id " + id + " looks rounded, as Excel keeps only 15 digits of a number. " + AS_TEXT);
    }

    private static boolean isData(Header line) {
        String first = line.size() < 3 ? "" : codeIn(line.asRow(), new Column("", 0));
        return first.matches("\\d{15,19}") || WITH_EXPONENT.matcher(first).matches();
    }

    private static Entry entryOf(Row row, Columns columns) {
        String id = StringUtils.truncate(codeIn(row, columns.order()).replaceFirst("^#", ""), 40);
        String number = codeIn(row, columns.number());
        try {
            row.requireWhole();
        } catch (Unreadable e) {
            return new Fault(row.number(), id, "unreadable", e.getMessage() + ".");
        }
        if (WITH_EXPONENT.matcher(id).matches()) {
            return roundedId(row.number(), id);
        }
        if (!ID.matcher(id).matches() || new BigInteger(id).bitLength() >= Long.SIZE) {
            return new Fault(row.number(), id, "unreadable", row.quote(columns.order()) + " is not an order id.");
        }
        if (WITH_EXPONENT.matcher(number).matches()
                || FOUR_ZEROS_PAST_15_DIGITS.matcher(number).matches()) {
            return new Fault(
                    row.number(),
                    id,
                    "rounded-tracking-number",
                    "The tracking number " + row.quote(columns.number()) + " has been rounded by a spreadsheet. "
                            + AS_TEXT);
        }
        if (number.isEmpty()) {
            return new Fault(row.number(), id, "unreadable", "It has no tracking number.");
        }
        return new Parcel(
                row.number(),
                Long.parseLong(id),
                new Tracking(row.text(columns.carrier()), number, row.text(columns.url())));
    }

    /** Carriers write ="0123" to keep a spreadsheet from changing it. */
    private static String codeIn(Row row, Column column) {
        return row.code(column).replaceFirst("^=\"(.*)\"$", "$1");
    }

    /** Orders of one batch have neighbouring ids, so a rounded one can be another order's. That counts only where nearly all ids have kept their digits. */
    private static List<Entry> withoutRoundedIds(List<Entry> entries, LongPredicate hasNeighbour) {
        List<Parcel> parcels = entries.stream()
                .filter(Parcel.class::isInstance)
                .map(Parcel.class::cast)
                .toList();
        long suspects = parcels.stream()
                .filter(parcel -> mayBeRounded(parcel.orderId()))
                .count();
        return suspects * ROWS_PER_ROUND_ID <= parcels.size()
                ? entries
                : entries.stream()
                        .map(entry -> entry instanceof Parcel parcel
                                        && mayBeRounded(parcel.orderId())
                                        && hasNeighbour.test(parcel.orderId())
                                ? roundedId(parcel.row(), Long.toString(parcel.orderId()))
                                : entry)
                        .toList();
    }
}
