package dev.hotcart.common.web;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import org.springframework.http.MediaType;

/**
 * Sends a JSON answer in one piece. Spring flushes a ResponseEntity before it is complete, which costs a second write
 * to the socket and hides the answer's length.
 */
final class WholeJsonResponse extends HttpServletResponseWrapper {

    WholeJsonResponse(HttpServletResponse response) {
        super(response);
    }

    @Override
    public void flushBuffer() throws IOException {
        if (!MediaType.APPLICATION_JSON_VALUE.equals(getContentType())) {
            super.flushBuffer();
        }
    }
}
