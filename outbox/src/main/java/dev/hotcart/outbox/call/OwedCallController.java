package dev.hotcart.outbox.call;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
class OwedCallController {
    private static final String SELECT = """
            SELECT id, queue, payload, created_at, due_at, due_at IS NULL AND claimed_until IS NULL AS parked, failures, error
            FROM outbox_call WHERE id BETWEEN ? AND ? AND (error IS NOT NULL OR NOT ?) ORDER BY id DESC LIMIT ?""";

    private final JdbcTemplate jdbc;
    private final CallTable table;
    private final Clock clock;

    OwedCallController(JdbcTemplate jdbc, CallTable table, Clock clock) {
        this.jdbc = jdbc;
        this.table = table;
        this.clock = clock;
    }

    @Operation(summary = "List the mails and other calls to the outside that are still owed, newest first")
    @GetMapping("/admin/calls")
    Page<OwedCall> listCalls(
            @Parameter(description = "Only those whose last attempt failed") @RequestParam(defaultValue = "false")
                    boolean stuck,
            @Valid Paging paging) {
        return paging.toPage(select(0, paging.beforeId() - 1, stuck, paging.rowsToRead()), OwedCall::id);
    }

    @Operation(summary = "Show a call that is still owed")
    @GetMapping("/admin/calls/{id}")
    OwedCall getCall(@PathVariable long id) {
        return select(id, id, false, 1).stream().findFirst().orElseThrow(() -> Problem.notFound("call"));
    }

    @Operation(summary = "Make a call again now")
    @PostMapping("/admin/calls/{id}/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void retryCall(@PathVariable long id) {
        jdbc.update(
                "UPDATE outbox_call SET due_at = ?, failures = 0 WHERE id = ? AND claimed_until IS NULL",
                clock.instant(),
                getCall(id).id());
    }

    @Operation(summary = "Make every call whose last attempt failed again now, the parked ones too")
    @PostMapping("/admin/calls/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void retryAllCalls(
            @Parameter(description = "Only those of this queue") @RequestParam(required = false) @Nullable
                    String queue) {
        jdbc.update(
                "UPDATE outbox_call SET due_at = ?, failures = 0 WHERE error IS NOT NULL AND claimed_until IS NULL AND queue = COALESCE(?, queue)",
                clock.instant(),
                queue);
    }

    @Operation(summary = "Give up on a call")
    @DeleteMapping("/admin/calls/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void discardCall(@PathVariable long id) {
        table.delete(getCall(id).id());
    }

    private List<OwedCall> select(long firstId, long lastId, boolean stuck, int rows) {
        return jdbc.query(SELECT, new DataClassRowMapper<>(OwedCall.class), firstId, lastId, stuck, rows);
    }
}
