package dev.hotcart.importexport.job;

import dev.hotcart.common.AsString;
import dev.hotcart.importexport.format.Finding;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;

@Schema(name = "Import")
record Import(
        @AsString long id,

        @Schema(description = "FAILED if the file as a whole cannot be read")
        Status status,

        boolean dryRun,

        @Schema(description = "Whether it sets the stock of SKUs that exist, too")
        boolean setsStock,

        @AsString long by,
        Instant createdAt,
        @Schema(description = "From 0 to 100") int percent,

        @Schema(description = "Below the header, without empty ones")
        int rows,

        @Schema(description = "Those that the file gave, changed or not")
        int products,

        int variants,
        int errors,
        int warnings,

        @Schema(
                description =
                        "The first 2,000 errors and 2,000 warnings, once it has ended. A list of imports leaves them out")
        List<Finding> problems) {

    enum Status {
        RUNNING,
        DONE,
        FAILED
    }
}
