package dev.hotcart.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** What the shop logs from now on. An appender would not do, as each start of an instance removes it. */
final class ConsoleLog implements AutoCloseable {

    private final PrintStream console = System.out;
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    ConsoleLog() {
        System.setOut(new PrintStream(written, true, UTF_8));
    }

    List<String> linesWith(String text) {
        return written.toString(UTF_8)
                .lines()
                .filter(line -> line.contains(text))
                .toList();
    }

    @Override
    public void close() {
        System.setOut(console);
        console.print(written.toString(UTF_8));
    }
}
