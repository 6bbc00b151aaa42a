package dev.hotcart.inventory.store;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import org.springdoc.core.annotations.ParameterObject;

/** A circle on the globe. */
@ParameterObject
record Area(
        @Parameter(example = "51.5074") @NotNull @DecimalMin("-" + Area.MAX_LAT) @DecimalMax(Area.MAX_LAT)
        Double lat,

        @Parameter(example = "-0.1278") @NotNull @DecimalMin("-" + Area.MAX_LON) @DecimalMax(Area.MAX_LON)
        Double lon,

        @Parameter(example = "25") @NotNull @Positive @DecimalMax("20040")
        Double radiusKm) {

    /** Redis indexes the square of the Web Mercator projection, which leaves out the poles. */
    static final String MAX_LAT = "85.05112878";

    static final String MAX_LON = "180";

    /** The one that Redis uses. */
    private static final double EARTH_RADIUS_KM = 6372.797560856;

    /** From the centre, by the haversine formula, to the metre. */
    double distanceKmTo(Store.Details store) {
        double north = Math.sin(Math.toRadians(store.lat() - lat) / 2);
        double east = Math.sin(Math.toRadians(store.lon() - lon) / 2);
        double haversine =
                north * north + Math.cos(Math.toRadians(lat)) * Math.cos(Math.toRadians(store.lat())) * east * east;
        return Math.round(2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(1, haversine))) * 1000) / 1000.0;
    }
}
