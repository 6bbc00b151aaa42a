package dev.hotcart.loadtest.replay;

import dev.hotcart.loadtest.LoadTestException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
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

    private RetailFile() {}

    static List<Row> read(Path file, Charset encoding) {
        try (var bytes = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(file))
                .get()) {
            return parse(new InputStreamReader(bytes, encoding.newDecoder()));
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

    private static List<Row> parse(Reader text) throws IOException {
        CSVParser parser = FORMAT.parse(text);
        try {
            Iterator<CSVRecord> records = parser.stream()
                    .filter(record -> !record.stream().allMatch(String::isEmpty))
                    .iterator();
            List<Row> rows = new ArrayList<>();
            if (records.hasNext()) {
                var columns = new Columns(records.next());
                records.forEachRemaining(record -> rows.add(columns.read(record)));
            }
            return rows;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw new MalformedRow(
                        parser.getRecordNumber() + 1,
                        "a quoted cell must end with a quote, and then a comma or a line break");
            }
            throw e.getCause();
        }
    }
}
