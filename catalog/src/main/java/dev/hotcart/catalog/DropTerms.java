package dev.hotcart.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.hotcart.common.AsString;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A drop as its SKUs name it, until it ends. The catalog only holds them back before the start: whoever announces a drop
 * enforces the rest.
 *
 * @param limitPerCustomer units for one person, over all the drop's SKUs
 * @param verifiedEmailOnly always true: a drop needs an account
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DropTerms(
        @AsString long id,
        String name,
        Mode mode,
        Instant startsAt,
        Instant endsAt,
        int limitPerCustomer,
        @Nullable Integer payWithinSeconds,
        @Nullable Instant accountsCreatedBefore,
        Boolean verifiedEmailOnly) {

    public DropTerms {
        verifiedEmailOnly = true;
    }

    public enum Mode {
        /** First come, first served. */
        OPEN,
        /** People enter, and the shop places the winners' orders. */
        DRAW,
        /** People join, and order for themselves when their turn comes. */
        LINE;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean hasStarted(Instant now) {
        return !now.isBefore(startsAt);
    }

    public boolean hasEnded(Instant now) {
        return !now.isBefore(endsAt);
    }

    public boolean overlaps(DropTerms other) {
        return startsAt.isBefore(other.endsAt) && other.startsAt.isBefore(endsAt);
    }
}
