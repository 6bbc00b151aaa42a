package dev.hotcart.common.web;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.web.admission.AdmissionState;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/**
 * Holds a JSON answer back until its route has ended, and sends it in one piece, with its length. A client that does not
 * read it then keeps only a reservation of that size.
 */
final class WholeJsonResponse extends HttpServletResponseWrapper {

    private final ByteArrayOutputStream json = new ByteArrayOutputStream(512);
    private boolean holdingBack = true;

    WholeJsonResponse(HttpServletResponse response) {
        super(response);
    }

    void send(AdmissionState state) {
        holdingBack = false;
        state.waitForClient(2L * json.size());
        if (json.size() > 0) {
            setContentLength(json.size());
            try {
                json.writeTo(super.getOutputStream());
            } catch (IOException _) {
                // The caller has gone.
            }
        }
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        if (isHeldBack()) {
            return new HeldBack();
        }
        AdmissionState.current().ifPresent(state -> state.waitForClient(0));
        return super.getOutputStream();
    }

    @Override
    public void flushBuffer() throws IOException {
        if (!isHeldBack()) {
            super.flushBuffer();
        }
    }

    @Override
    public void resetBuffer() {
        super.resetBuffer();
        json.reset();
    }

    private boolean isHeldBack() {
        return holdingBack && requireNonNullElse(getContentType(), "").contains("json");
    }

    private final class HeldBack extends ServletOutputStream {

        @Override
        public void write(int oneByte) {
            json.write(oneByte);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            json.write(bytes, offset, length);
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            throw new UnsupportedOperationException("A JSON answer is written at once");
        }
    }
}
