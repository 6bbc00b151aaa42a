package dev.hotcart.drop.line;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Batcher;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropRequest;
import dev.hotcart.drop.schedule.DropTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Drops")
class LineController implements AutoCloseable {
    record LineProgress(
            @Schema(description = "The last position that has been given a turn")
            long serving,

            long unitsLeft) {}

    private static final int MAX_LINES_KEPT = 1_000;

    private final Cache<Long, LineProgress> lately = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(250))
            .maximumSize(MAX_LINES_KEPT)
            .build();
    private final Batcher<DropRequest<Long>, Supplier<LineProgress>> lookups =
            new Batcher<>("line-reads", DropRequest.PER_BATCH, batch -> DropRequest.byDrop(batch, this::readOnce));
    private final DropTable drops;
    private final LineStock stock;

    LineController(DropTable drops, LineStock stock) {
        this.drops = drops;
        this.stock = stock;
    }

    @Operation(
            summary = "Show how far a line has got, and what is left",
            description = "It is the same for everyone, so a proxy can cache it. Send no token. 409 `not-a-line`")
    @PermitAll
    @GetMapping("/drops/{id}/line")
    LineProgress getLine(@PathVariable long id, HttpServletResponse response) {
        LineProgress progress = lately.getIfPresent(id);
        if (progress == null) {
            progress = lookups.submit(new DropRequest<>(id, id)).get();
        }
        response.setHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=1");
        return progress;
    }

    private List<Supplier<LineProgress>> readOnce(long id, List<Long> requests) {
        Drop drop = drops.get(id);
        if (!drop.isLine()) {
            throw Problem.conflict("not-a-line", "This drop has no line.");
        }
        LineProgress progress = new LineProgress(drop.serving(), stock.unitsLeft(drop));
        lately.put(id, progress);
        return Collections.nCopies(requests.size(), () -> progress);
    }

    @Override
    public void close() {
        lookups.close();
    }
}
