package dev.hotcart.importexport.job;

import dev.hotcart.common.Shop;
import dev.hotcart.common.csv.Column;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Sheet;
import dev.hotcart.common.csv.Unreadable;
import dev.hotcart.importexport.format.Cells;
import dev.hotcart.importexport.format.FileProduct;
import dev.hotcart.importexport.format.Finding;
import dev.hotcart.importexport.format.Format;
import dev.hotcart.importexport.sheet.RowGroups;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.util.StringUtils;

/** An uploaded file as a list of products. It is read in slices, between which the job gives way to checkout. */
final class CatalogFile implements Closeable {
    /** A product's rows as they were read: the product, unless they hold a fault or sell nothing, and their findings. */
    record Entry(Optional<FileProduct> product, List<Finding> findings) {}

    private static final int MAX_ROWS = 500_000;
    private static final int MAX_PRODUCT_BYTES = 4 << 20;
    private static final int ROWS_PER_SLICE = 500;
    private static final int CHARS_PER_SLICE = 1 << 20;

    private final Sheet sheet;
    private final Format format;
    private final RowGroups groups;
    private final Set<Column> emptySoFar;
    private final Set<Column> warnedOf = new HashSet<>();
    private final Shop shop;
    private final Instant now;
    private final Tally tally;
    private Iterator<String> keys = Collections.emptyIterator();

    CatalogFile(InputStream bytes, Shop shop, Instant now, Tally tally) throws IOException {

        this.sheet = new Sheet(bytes, Format::isHeader, Format.EXPECTED);
        this.format = Format.of(sheet.header());
        this.groups = new RowGroups(sheet.header());
        this.emptySoFar = new LinkedHashSet<>(sheet.header().neverAskedFor());
        this.shop = shop;
        this.now = now;
        this.tally = tally;
    }

    Format format() {
        return format;
    }

    /** Sorts some rows to their products, and returns whether more follow. */
    boolean sortSlice() throws IOException {
        for (int rows = 0, chars = 0; rows < ROWS_PER_SLICE && chars < CHARS_PER_SLICE; rows++) {
            Optional<Row> next = sheet.next();
            if (next.isEmpty()) {
                format.aliases().forEach(groups::merge);
                tally.total = groups.keys().size();
                keys = groups.keys().iterator();
                return false;
            }
            sort(next.get());
            chars += lengthOf(next.get());
        }
        return true;
    }

    /** Empty at the end. */
    List<Entry> readSlice() throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (int rows = 0, chars = 0; keys.hasNext() && rows < ROWS_PER_SLICE && chars < CHARS_PER_SLICE; ) {
            try {
                List<Row> group = groups.rowsOf(keys.next(), MAX_PRODUCT_BYTES);
                rows += group.size();
                chars += group.stream().mapToInt(CatalogFile::lengthOf).sum();
                group.forEach(Row::requireWhole);
                List<Finding> warnings = new ArrayList<>();
                entries.add(
                        new Entry(format.read(group, new Cells(shop, now, warnings::add, this::warnOnce)), warnings));
            } catch (Unreadable fault) {
                entries.add(new Entry(Optional.empty(), List.of(Finding.error(fault))));
            }
        }
        return entries;
    }

    @Override
    public void close() throws IOException {
        groups.close();
    }

    private void sort(Row row) throws IOException {
        if (++tally.rows > MAX_ROWS) {
            throw new Unreadable(
                    row.number(),
                    "",
                    "A file may have %,d rows at most. Split it, and import each part".formatted(MAX_ROWS));
        }
        for (Column column : emptySoFar.stream().filter(row::has).toList()) {
            emptySoFar.remove(column);
            new Cells(shop, now, tally::add, this::warnOnce).leaveOut(column, "this column");
        }
        try {
            groups.add(format.keyOf(row), row);
        } catch (Unreadable fault) {
            tally.add(Finding.error(fault));
        }
    }

    private void warnOnce(Column column, String message) {
        if (warnedOf.add(column)) {
            tally.add(Finding.warning(sheet.header().row(), StringUtils.truncate(column.name(), 100), message));
        }
    }

    private static int lengthOf(Row row) {
        return row.cells().stream().mapToInt(cell -> cell.length() + 1).sum();
    }
}
