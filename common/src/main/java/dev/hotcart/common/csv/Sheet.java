package dev.hotcart.common.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ProxyReader;

/** Reads a CSV file row by row, from the first line that is a header. That line also shows what parts the cells. */
public final class Sheet {
    private static final int HEAD_CHARS = 64 << 10;
    private static final int MAX_COLUMNS = 2_000;
    private static final int LINES_ABOVE_HEADER = 20;
    private static final int MAX_ROW_CHARS = 2 << 20;
    private static final Pattern OUTER_SPACE = Pattern.compile("^[\\s\\h]+|(?<![\\s\\h])[\\s\\h]+$");

    private final Header header;
    private final Iterator<CSVRecord> records;
    private int rowNumber;
    private long charsOfRow;

    /** @throws Unreadable with {@code expected} in its message, if no line is a header */
    public Sheet(InputStream bytes, Predicate<Header> isHeader, String expected) throws IOException {
        BOMInputStream unmarked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = Charset.forName(requireNonNullElse(unmarked.getBOMCharsetName(), UTF_8.name()));
        BufferedReader text = new BufferedReader(new InputStreamReader(unmarked, charset.newDecoder()));
        header = findHeader(headOf(text), isHeader)
                .orElseThrow(() -> new Unreadable(1, "", "The file has no header. " + expected));
        if (header.size() > MAX_COLUMNS) {
            throw new Unreadable(header.row(), "", "A file may have %,d columns at most".formatted(MAX_COLUMNS));
        }
        for (rowNumber = 0; rowNumber < header.row(); rowNumber++) {
            text.readLine();
        }
        records = formatOf(header.delimiter()).parse(new BoundedRows(text)).iterator();
    }

    public Header header() {
        return header;
    }

    /** Skips empty rows. */
    public Optional<Row> next() throws IOException {
        try {
            while (records.hasNext()) {
                charsOfRow = 0;
                Row row = new Row(++rowNumber, cellsOf(records.next()), header);
                if (!row.cells().stream().allMatch(String::isEmpty)) {
                    return Optional.of(row);
                }
            }
            return Optional.empty();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static String headOf(BufferedReader text) throws IOException {
        char[] head = new char[HEAD_CHARS];
        text.mark(HEAD_CHARS + 1);
        int length = IOUtils.read(text, head);
        text.reset();
        return new String(head, 0, length);
    }

    private static Optional<Header> findHeader(String head, Predicate<Header> isHeader) throws IOException {
        List<String> lines = head.lines().limit(LINES_ABOVE_HEADER + 1).toList();
        for (int line = 0; line < lines.size(); line++) {
            for (char delimiter : new char[] {',', ';', '\t', '|'}) {
                List<String> names = formatOf(delimiter).parse(new StringReader(lines.get(line))).stream()
                        .flatMap(record -> cellsOf(record).stream())
                        .toList();
                Header header = new Header(line + 1, delimiter, names);
                if (isHeader.test(header)) {
                    return Optional.of(header);
                }
            }
        }
        return Optional.empty();
    }

    /** Lenient about quotes, so that a stray one spoils its row and not the file. */
    private static CSVFormat formatOf(char delimiter) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(delimiter != '\t')
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
    }

    private static List<String> cellsOf(CSVRecord record) {
        return record.stream().map(Sheet::tidy).toList();
    }

    private static String tidy(String cell) {
        String stripped = cell.indexOf('\u00A0') < 0
                ? cell.strip()
                : OUTER_SPACE.matcher(cell).replaceAll("");
        return stripped.replace("\r\n", "\n");
    }

    /** The parser would gather a whole file into one cell, after a quote that is never closed. */
    private final class BoundedRows extends ProxyReader {
        BoundedRows(Reader text) {
            super(text);
        }

        @Override
        protected void afterRead(int chars) {
            charsOfRow += chars;
            if (charsOfRow > MAX_ROW_CHARS) {
                throw new Unreadable(
                        rowNumber + 1, "", "The row has over 2 million characters, or a quote that is not closed");
            }
        }
    }
}
