package dev.hotcart.importexport.job;

import static java.util.Objects.requireNonNull;

import dev.hotcart.common.Ids;
import dev.hotcart.common.Problem;
import dev.hotcart.common.mysql.Purge;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Keeps an import's file in MySQL, in parts, so that neither a request nor a job ever holds all of it. */
@Repository
class Uploads {
    static final int MAX_BYTES = 100 << 20;

    private static final int PART_BYTES = 512 << 10;
    private static final int PARTS_PER_DELETE = 20;
    private static final Duration LONGEST_UPLOAD = Duration.ofHours(6);

    private final JdbcTemplate jdbc;
    private final Clock clock;

    Uploads(JdbcTemplate jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    static Problem tooLarge() {
        return new Problem(
                HttpStatus.CONTENT_TOO_LARGE,
                "body-too-large",
                "A file may be 100 MiB at most. Split it, and import each part.");
    }

    void store(long importId, InputStream body) {
        try {
            byte[] part = body.readNBytes(PART_BYTES);
            if (part.length == 0) {
                throw Problem.invalid("body", "must be a CSV file, and is empty");
            }
            for (int number = 0; part.length > 0; number++, part = body.readNBytes(PART_BYTES)) {
                if (number == MAX_BYTES / PART_BYTES) {
                    throw tooLarge();
                }
                jdbc.update("INSERT INTO catalog_import_part VALUES (?, ?, ?)", importId, number, part);
            }
        } catch (IOException _) {
            throw Problem.invalid("body", "did not arrive whole");
        }
    }

    @SuppressWarnings("JdkObsolete") // It is what SequenceInputStream takes.
    InputStream open(long importId) {
        Iterator<Integer> numbers = jdbc.query(
                        "SELECT number FROM catalog_import_part WHERE import_id = ? ORDER BY number",
                        (row, _) -> row.getInt(1),
                        importId)
                .iterator();
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return numbers.hasNext();
            }

            @Override
            public InputStream nextElement() {
                String part = "SELECT bytes FROM catalog_import_part WHERE import_id = ? AND number = ?";
                return new ByteArrayInputStream(
                        requireNonNull(jdbc.queryForObject(part, byte[].class, importId, numbers.next())));
            }
        });
    }

    void delete(long importId) {
        Purge.inSlices(
                PARTS_PER_DELETE,
                parts -> jdbc.update("DELETE FROM catalog_import_part WHERE import_id = ? LIMIT ?", importId, parts));
    }

    /** What an instance that died in an upload, or just after an import, has left. */
    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void deleteLeftovers() {
        jdbc.query("""
                SELECT DISTINCT import_id FROM catalog_import_part
                WHERE import_id < ? AND import_id NOT IN (SELECT id FROM catalog_import WHERE running)""", (row, _) -> row.getLong(1), Ids.firstAt(clock.instant().minus(LONGEST_UPLOAD)))
                .forEach(this::delete);
    }
}
