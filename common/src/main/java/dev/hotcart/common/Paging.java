package dev.hotcart.common;

import static java.util.Objects.requireNonNullElse;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Positive;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;

/**
 * The {@code limit} and {@code cursor} of a list that runs from the newest id to the oldest. The cursor is the last id
 * seen, so a deep page costs what the first does.
 */
@ParameterObject
public record Paging(
        @Parameter(description = "Items a page, 20 unless given") @Min(1) @Max(100) @Nullable
        Integer limit,

        @Parameter(description = "The nextCursor of the page before", schema = @Schema(type = "string"))
        @Positive
        @Nullable
        Long cursor) {

    private static final int DEFAULT_LIMIT = 20;

    public long beforeId() {
        return requireNonNullElse(cursor, Long.MAX_VALUE);
    }

    /** One more than a page holds: the extra row tells whether another page follows. */
    public int rowsToRead() {
        return requireNonNullElse(limit, DEFAULT_LIMIT) + 1;
    }

    public <T> Page<T> toPage(List<T> rows, ToLongFunction<T> id) {
        if (rows.size() < rowsToRead()) {
            return Page.of(rows);
        }
        List<T> items = rows.subList(0, rowsToRead() - 1);
        return new Page<>(items, Long.toString(id.applyAsLong(items.getLast())));
    }

    /** Ends the page early once its items would weigh more than {@code maxWeight}. It always holds the first. */
    public <T> Page<T> toPage(List<T> rows, ToLongFunction<T> id, ToLongFunction<T> weight, long maxWeight) {
        Page<T> full = toPage(rows, id);
        long total = 0;
        for (int i = 0; i < full.items().size(); i++) {
            total += weight.applyAsLong(rows.get(i));
            if (i > 0 && total > maxWeight) {
                return new Page<>(rows.subList(0, i), Long.toString(id.applyAsLong(rows.get(i - 1))));
            }
        }
        return full;
    }

    /** For a short list that is not in the order of its ids. The cursor is then the number of items already seen. */
    public <T> Page<T> byPosition(List<T> all) {
        int seen = (int) Math.min(requireNonNullElse(cursor, 0L), all.size());
        int end = Math.min(seen + rowsToRead() - 1, all.size());
        return new Page<>(all.subList(seen, end), end < all.size() ? Integer.toString(end) : null);
    }
}
