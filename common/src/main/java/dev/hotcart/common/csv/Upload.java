package dev.hotcart.common.csv;

import dev.hotcart.common.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import org.apache.commons.io.input.BoundedInputStream;
import org.springframework.http.HttpStatus;

/** A request's body that is a file. */
public final class Upload {
    public interface Reader<T> {
        T read(InputStream body) throws IOException;
    }

    private Upload() {}

    /** Turns whatever makes the file unreadable into a refusal that names the cause. */
    public static <T> T read(HttpServletRequest request, int maxMebibytes, Reader<T> reader) {
        long maxBytes = (long) maxMebibytes << 20;
        Problem tooLarge = new Problem(
                HttpStatus.CONTENT_TOO_LARGE, "body-too-large", "This file may be " + maxMebibytes + " MiB at most.");
        if (request.getContentLengthLong() > maxBytes) {
            throw tooLarge;
        }
        try {
            return reader.read(BoundedInputStream.builder()
                    .setInputStream(request.getInputStream())
                    .setMaxCount(maxBytes + 1)
                    .setOnMaxCount((_, _) -> {
                        throw tooLarge;
                    })
                    .get());
        } catch (Unreadable e) {
            throw Problem.invalid("body", "cannot be read, at row " + e.row() + ": " + e.getMessage());
        } catch (CharacterCodingException _) {
            throw Problem.invalid("body", "is not UTF-8 text. In Excel, save it as CSV UTF-8");
        } catch (IOException _) {
            throw Problem.invalid("body", "did not arrive whole");
        }
    }
}
