package dev.hotcart.order;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** How to follow a parcel. Any part may be missing. */
public record Tracking(
        @Schema(example = "Royal Mail") @Size(max = 100) @Nullable
        String carrier,

        @Schema(example = "AB123456789GB") @Size(max = 100) @Nullable
        String trackingNumber,

        @Schema(example = "https://tracking.example.com/AB123456789GB")
        @Size(max = 2000)
        @Pattern(regexp = "(?i)https?://[^\\s\\p{Cntrl}]+", message = "must be an http or https URL, with no spaces")
        @Nullable
        String trackingUrl) {

    public static final Tracking NONE = new Tracking(null, null, null);

    /** A form's empty field means none. */
    public Tracking {
        carrier = textOrNull(carrier);
        trackingNumber = textOrNull(trackingNumber);
        trackingUrl = textOrNull(trackingUrl);
    }

    private static @Nullable String textOrNull(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }
}
