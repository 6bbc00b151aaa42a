package dev.hotcart.drop.schedule;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Problem.FieldFault;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that an admin says about a drop. What only {@link DropDetails} has is ignored, so it can be sent back. */
@JsonIgnoreProperties({"id", "invitations", "seedHash", "beaconRound", "entries", "entriesHash", "seed", "version"})
record DropDraft(
        @Schema(example = "The white mug") @NotBlank @Size(max = 100)
        String name,

        @Schema(example = "[\"MUG-WHITE\"]") @NotNull @Size(min = 1, max = 100)
        List<@NotNull @Size(min = 1, max = 64) String> skus,

        @Schema(example = "2030-01-31T12:00:00Z") @NotNull Instant startsAt,
        @Schema(example = "2030-01-31T18:00:00Z") @NotNull Instant endsAt,

        @Schema(example = "1", description = "Units for one person, over all the SKUs") @NotNull @Min(1) @Max(1_000_000)
        Integer limitPerCustomer,

        @Schema(example = "draw") @NotNull DropTerms.Mode mode,

        @Schema(example = "300", description = "At most the shop's own time to pay") @Min(1) @Nullable
        Integer payWithinSeconds,

        @Schema(example = "300", description = "For a line: the time to order. 300 unless given")
        @Min(1)
        @Max(86_400)
        @Nullable
        Integer turnSeconds,

        @Schema(nullable = true, example = "null") @Nullable Instant accountsCreatedBefore,

        @Schema(deprecated = true, description = "Is ignored: every drop needs an account") @Nullable
        Boolean verifiedEmailOnly,

        @Schema(example = "false") @Nullable Boolean invitedOnly) {
    private static final int USUAL_TURN_SECONDS = 300;

    static DropDraft endingAt(Instant end, Drop drop) {
        DropTerms terms = drop.terms();
        return new DropDraft(
                terms.name(),
                drop.skus(),
                terms.startsAt(),
                end,
                terms.limitPerCustomer(),
                terms.mode(),
                terms.payWithinSeconds(),
                (int) drop.turn().toSeconds(),
                terms.accountsCreatedBefore(),
                null,
                drop.invitedOnly());
    }

    Duration turn() {
        return Duration.ofSeconds(requireNonNullElse(turnSeconds, USUAL_TURN_SECONDS));
    }

    boolean byInvitation() {
        return Boolean.TRUE.equals(invitedOnly);
    }

    DropTerms toTerms(long id) {
        return new DropTerms(
                id, name, mode, startsAt, endsAt, limitPerCustomer, payWithinSeconds, accountsCreatedBefore, true);
    }

    /** What is wrong that no one field's constraints can see. */
    List<FieldFault> faults(Instant now, Duration usualTimeToPay) {
        List<FieldFault> faults = new ArrayList<>();
        if (Set.copyOf(skus).size() < skus.size()) {
            faults.add(new FieldFault("skus", "must not repeat a SKU"));
        }
        if (!endsAt.isAfter(startsAt) || !endsAt.isAfter(now)) {
            faults.add(new FieldFault("endsAt", "must be after startsAt, and in the future"));
        }
        if (payWithinSeconds != null && payWithinSeconds > usualTimeToPay.toSeconds()) {
            faults.add(new FieldFault(
                    "payWithinSeconds", "must be at most the shop's own " + usualTimeToPay.toSeconds() + " seconds"));
        }
        return faults;
    }

    /** In a draw or a line that has begun, every entry is late, and the fastest wins. */
    void requireTimeToEnter(Instant now) {
        if (mode != DropTerms.Mode.OPEN && !startsAt.isAfter(now)) {
            throw Problem.invalid("startsAt", "must be in the future, so that people can enter");
        }
    }

    /** The changes that would go back on what people have entered or ordered under. */
    List<FieldFault> brokenPromises(Drop drop, Instant now) {
        DropTerms before = drop.terms();
        boolean started = drop.isClosed() || before.hasStarted(now);
        Map<String, Boolean> kept = new TreeMap<>();
        if (started) {
            kept.put("startsAt", startsAt.equals(before.startsAt()));
        }
        if (started || drop.entries() > 0) {
            kept.put("skus", Set.copyOf(skus).equals(Set.copyOf(drop.skus())));
            kept.put("invitedOnly", byInvitation() == drop.invitedOnly());
            kept.put("mode", mode == before.mode());
            kept.put("limitPerCustomer", limitPerCustomer == before.limitPerCustomer());
            kept.put("accountsCreatedBefore", Objects.equals(accountsCreatedBefore, before.accountsCreatedBefore()));
        }
        String why = "cannot be changed: the drop has " + (started ? "started" : "entries");
        return kept.entrySet().stream()
                .filter(field -> !field.getValue())
                .map(field -> new FieldFault(field.getKey(), why))
                .toList();
    }
}
