package dev.hotcart.common.web;

import dev.hotcart.common.Problem;
import dev.hotcart.common.web.admission.AdmissionState;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.springframework.http.HttpHeaders;

/** A request whose body has arrived, so that no route ever waits for a slow client. */
final class ReceivedRequest extends HttpServletRequestWrapper {

    static final int MAX_BODY_BYTES = 1 << 20;

    /** A body past this takes long enough to parse, and enough memory, to be treated apart. */
    static final int LARGE_BODY_BYTES = 16 << 10;

    private static final int STEP_BYTES = 8 << 10;
    private static final int HEAP_PER_BODY_BYTE = 4;

    private final ServletInputStream body;

    private ReceivedRequest(HttpServletRequest request, InputStream bytes) {
        super(request);
        this.body = new Body(bytes);
    }

    /** Returns at once for most requests: they come in one piece, or state a length that their route will refuse. */
    static HttpServletRequest of(HttpServletRequest request, AdmissionState state) {
        long length = request.getContentLengthLong();
        if (length < 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null) {
            return request;
        }
        try {
            ServletInputStream stream = request.getInputStream();
            if (length > MAX_BODY_BYTES || (length >= 0 && stream.available() >= length)) {
                return request;
            }
            byte[] bytes = receive(stream, state);
            if (bytes.length > LARGE_BODY_BYTES) {
                state.sitAside((long) HEAP_PER_BODY_BYTE * bytes.length);
            }
            InputStream received = new ByteArrayInputStream(bytes);
            // Only the upload of a file reads on past the limit.
            return new ReceivedRequest(
                    request, bytes.length > MAX_BODY_BYTES ? new SequenceInputStream(received, stream) : received);
        } catch (IOException _) {
            throw Problem.invalid("body", "did not arrive whole");
        }
    }

    private static byte[] receive(InputStream stream, AdmissionState state) throws IOException {
        ByteArrayOutputStream received = new ByteArrayOutputStream();
        byte[] step;
        do {
            // The buffer grows by doubling.
            state.waitForClient(2L * received.size());
            step = stream.readNBytes(STEP_BYTES);
            received.write(step);
        } while (step.length == STEP_BYTES && received.size() <= MAX_BODY_BYTES);
        return received.toByteArray();
    }

    @Override
    public ServletInputStream getInputStream() {
        return body;
    }

    private static final class Body extends ServletInputStream {

        private final InputStream bytes;
        private boolean finished;

        Body(InputStream bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() throws IOException {
            return noteEnd(bytes.read());
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return noteEnd(bytes.read(into, offset, length));
        }

        private int noteEnd(int result) {
            finished = result < 0;
            return result;
        }

        @Override
        public boolean isFinished() {
            return finished;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
            throw new UnsupportedOperationException("The body is all there");
        }
    }
}
