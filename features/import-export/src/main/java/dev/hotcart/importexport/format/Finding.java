package dev.hotcart.importexport.format;

import dev.hotcart.common.csv.Unreadable;
import io.swagger.v3.oas.annotations.media.Schema;

/** One of an import's problems. An error leaves its product out, and a warning says what was changed or ignored. */
@Schema(name = "ImportProblem")
public record Finding(
        @Schema(description = "As a spreadsheet numbers it") int row,

        @Schema(description = "Empty unless one is to blame")
        String column,

        Severity severity,
        String message) {

    public enum Severity {
        ERROR,
        WARNING
    }

    public static Finding error(Unreadable fault) {
        return new Finding(fault.row(), fault.column(), Severity.ERROR, String.valueOf(fault.getMessage()));
    }

    public static Finding warning(int row, String column, String message) {
        return new Finding(row, column, Severity.WARNING, message);
    }
}
