package dev.hotcart.pricing.coupon;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Amount;
import dev.hotcart.common.Money;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.pricing.arithmetic.Percent;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that an admin says about a coupon. What only {@link Coupon} has is ignored, so it can be sent back. */
@JsonIgnoreProperties({"id", "uses"})
record CouponDraft(
        @Schema(example = "WELCOME10") @NotNull String code,
        @Schema(example = "10") @Positive @Percent @Nullable Double percentOff,

        @Schema(nullable = true, example = "null") @Min(1) @Max(Money.MAX_AMOUNT) @Nullable
        Long amountOff,

        @Schema(example = "false") @Nullable Boolean freeShipping,

        @Schema(nullable = true, example = "null") @Size(min = 1, max = 200) @Nullable
        List<@NotNull @Size(min = 1, max = 64) String> skus,

        @Schema(example = "2000") @Amount @Nullable Long minSubtotal,
        @Schema(nullable = true, example = "null") @Nullable Instant startsAt,
        @Schema(example = "2030-01-31T12:00:00Z") @Nullable Instant endsAt,
        @Schema(example = "100") @Min(1) @Nullable Integer maxUses,
        @Schema(example = "1") @Min(1) @Nullable Integer maxUsesPerCustomer,

        @Schema(nullable = true, example = "null", description = "In a PUT, it stands in for If-Match") @Nullable
        Long version) {

    /** What is wrong that no one field's constraints can see. */
    List<FieldFault> faults() {
        List<FieldFault> faults = new ArrayList<>();
        if (!CouponCodes.isTypable(CouponCodes.tidy(code))) {
            faults.add(new FieldFault("code", "must be 1 to " + CouponCodes.MAX_LENGTH + " visible characters"));
        }
        List<String> benefits = benefits();
        if (benefits.isEmpty()) {
            faults.add(new FieldFault("percentOff", "is required, unless amountOff or freeShipping is given"));
        } else if (benefits.size() > 1) {
            benefits.forEach(field -> faults.add(
                    new FieldFault(field, "must be the only one of percentOff, amountOff and freeShipping")));
        }
        if (startsAt != null && endsAt != null && !endsAt.isAfter(startsAt)) {
            faults.add(new FieldFault("endsAt", "must be after startsAt"));
        }
        return faults;
    }

    CouponDraft singleUseUnlessSaid() {
        return new CouponDraft(
                code,
                percentOff,
                amountOff,
                freeShipping,
                skus,
                minSubtotal,
                startsAt,
                endsAt,
                requireNonNullElse(maxUses, 1),
                maxUsesPerCustomer,
                version);
    }

    private List<String> benefits() {
        List<String> given = new ArrayList<>();
        if (percentOff != null) {
            given.add("percentOff");
        }
        if (amountOff != null) {
            given.add("amountOff");
        }
        if (Boolean.TRUE.equals(freeShipping)) {
            given.add("freeShipping");
        }
        return given;
    }
}
