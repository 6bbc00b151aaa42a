package dev.hotcart.importexport.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Sha256;
import dev.hotcart.common.csv.Header;
import dev.hotcart.common.csv.Row;
import dev.hotcart.common.csv.Unreadable;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.util.Assert;
import tools.jackson.databind.json.JsonMapper;

/** Brings each product's rows together, wherever they are in the file. They wait on disk, each pointing to the one before. */
public final class RowGroups implements Closeable {
    private static final long NONE = -1;
    private static final int HEAD_BYTES = Long.BYTES + 2 * Integer.BYTES;

    private final Path file = Files.createTempFile("hotcart-import-", ".rows");
    private final FileChannel channel = FileChannel.open(
            file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    private final DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16));
    private final Map<String, Long> lastRows = new LinkedHashMap<>();
    private final Map<String, List<Long>> merged = new HashMap<>();
    private final Header header;
    private long size;

    public RowGroups(Header header) throws IOException {
        this.header = header;
    }

    /** All keys stay in memory, and a file chooses their length. */
    public static String shortened(String key) {
        return key.length() <= 32 ? key : Sha256.hexOf(key).substring(0, 32);
    }

    public void add(String key, Row row) throws IOException {
        byte[] cells = JsonMapper.shared().writeValueAsBytes(row.cells());
        out.writeLong(requireNonNullElse(lastRows.put(shortened(key), size), NONE));
        out.writeInt(row.number());
        out.writeInt(cells.length);
        out.write(cells);
        size += HEAD_BYTES + cells.length;
    }

    public void merge(String alias, String key) {
        Long lastRow = lastRows.remove(alias);
        if (lastRow != null) {
            merged.computeIfAbsent(key, _ -> new ArrayList<>()).add(lastRow);
        }
    }

    /** In the order of their first rows. Call it after the last {@link #add}. */
    public Set<String> keys() throws IOException {
        out.flush();
        return lastRows.keySet();
    }

    /** @throws Unreadable if they have over {@code maxBytes} */
    public List<Row> rowsOf(String key, int maxBytes) throws IOException {
        List<Row> rows = new ArrayList<>();
        long bytes = 0;
        Deque<Long> unread = new ArrayDeque<>(merged.getOrDefault(key, List.of()));
        unread.push(requireNonNull(lastRows.get(key)));
        while (!unread.isEmpty()) {
            long at = unread.pop();
            ByteBuffer head = read(at, HEAD_BYTES);
            long before = head.getLong();
            int number = head.getInt();
            int length = head.getInt();
            bytes += length;
            if (bytes > maxBytes) {
                throw new Unreadable(number, "", "This product's rows have over %,d bytes".formatted(maxBytes));
            }
            rows.add(new Row(
                    number,
                    List.of(JsonMapper.shared()
                            .readValue(read(at + HEAD_BYTES, length).array(), String[].class)),
                    header));
            if (before != NONE) {
                unread.push(before);
            }
        }
        rows.sort(Comparator.comparingInt(Row::number));
        return rows;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private ByteBuffer read(long at, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
            Assert.state(channel.read(buffer, at + buffer.position()) >= 0, "The rows end early");
        }
        return buffer.flip();
    }
}
