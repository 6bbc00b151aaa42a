package dev.hotcart.common.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** Writes rows in which no text can be taken for a formula or a number. */
public record CsvOut(CSVPrinter printer) {

    public static CsvOut download(HttpServletResponse response, String fileName) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment().filename(fileName).build().toString());
        BufferedWriter text = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        // Without the byte order mark, Excel takes the file for the system's own encoding.
        text.write('\uFEFF');
        return new CsvOut(CSVFormat.DEFAULT.print(text));
    }

    public void row(List<?> cells) throws IOException {
        printer.printRecord(cells.stream()
                .map(cell -> cell instanceof String text ? Guard.add(text) : cell)
                .toList());
    }

    public void flush() throws IOException {
        printer.flush();
    }
}
