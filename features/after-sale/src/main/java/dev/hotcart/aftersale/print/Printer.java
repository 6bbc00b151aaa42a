package dev.hotcart.aftersale.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.hotcart.common.Sha256;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.HtmlUtils;

/** Sends one HTML page with a sheet for each document. Mustache escapes every value, and the page may load nothing. */
public final class Printer {
    private static final String STYLE = read("static/documents.css");
    private static final String POLICY = "default-src 'none'; style-src 'sha256-"
            + Base64.getEncoder().encodeToString(Sha256.of(STYLE.getBytes(UTF_8))) + "'";

    private final Template sheet;

    public Printer(String templateName) {
        this.sheet = Mustache.compiler().emptyStringIsFalse(true).compile(read("documents/" + templateName + ".html"));
    }

    /** The sheets are written as they come, so there can be any number. */
    public void print(String title, Stream<Map<String, Object>> sheets, HttpServletResponse response) {
        response.setContentType("text/html;charset=UTF-8");
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        try {
            Writer page = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
            page.write(
                    "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><title>%s</title><style>%s</style>\n"
                            .formatted(HtmlUtils.htmlEscape(title), STYLE));
            sheets.forEach(values -> sheet.execute(values, page));
            page.write("</html>\n");
            page.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(String resource) {
        try {
            return new ClassPathResource(resource).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
