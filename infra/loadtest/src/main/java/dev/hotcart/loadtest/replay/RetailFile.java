package dev.hotcart.loadtest.replay;

import dev.hotcart.loadtest.LoadTestException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a whole file, or says what is wrong with it. */
final class RetailFile {

    /** Empty lines count, so that rows have the numbers that a spreadsheet shows. */
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrim(true)
            .get();

    private static final int LINES_ABOVE_HEADER = 20;

    private RetailFile() {}

    static List<Row> read(Path file, Charset encoding) {
        try (var bytes = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .get()) {
            return parse(IOUtils.toString(new InputStreamReader(bytes, encoding.newDecoder())));
        } catch (CharacterCodingException e) {
            throw new LoadTestException(
                    "%s is not %s text: save it as CSV in UTF-8, or name its encoding, as in --encoding windows-1252."
                            .formatted(file, encoding),
                    e);
        } catch (NoSuchFileException e) {
            throw new LoadTestException("There is no file %s.".formatted(file), e);
        } catch (IOException e) {
            throw new LoadTestException("Cannot read %s: %s".formatted(file, e.getMessage()), e);
        }
    }

    /** The header shows what parts the cells. */
    private static String delimiterOf(String text) {
        return text.lines()
                .limit(LINES_ABOVE_HEADER + 1)
                .flatMap(line -> Stream.of(",", ";", "\t")
                        .filter(delimiter -> Columns.looksLikeHeader(
                                Stream.of(line.replace("\"", "").split(delimiter, -1)))))
                .findFirst()
                .orElseThrow(
                        () -> new MalformedRow(
                                1,
                                "there is no header with columns such as InvoiceNo and StockCode, parted by commas, semicolons or tabs"));
    }

    private static List<Row> parse(String text) throws IOException {
        String delimiter = delimiterOf(text);
        CSVParser parser = FORMAT.builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(!delimiter.equals("\t"))
                .get()
                .parse(new StringReader(text));
        try {
            Iterator<CSVRecord> records = parser.stream()
                    .dropWhile(record -> !Columns.looksLikeHeader(record.stream()))
                    .filter(record -> !record.stream().allMatch(String::isEmpty))
                    .iterator();
            List<Row> rows = new ArrayList<>();
            if (records.hasNext()) {
                var columns = new Columns(records.next(), !delimiter.equals(","));
                records.forEachRemaining(record -> rows.add(columns.read(record)));
            }
            return rows;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw new MalformedRow(
                        parser.getRecordNumber() + 1,
                        "a quoted cell must end with a quote, and then a separator or a line break");
            }
            throw e.getCause();
        }
    }
}
