package dev.hotcart.shopper.inbox;

import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.customer.Customers;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyEmitter;

@RestController
@Tag(name = "Shopper")
class InboxController {

    private final InboxStreams streams;
    private final Customers customers;

    InboxController(InboxStreams streams, Customers customers) {
        this.streams = streams;
        this.customers = customers;
    }

    @Operation(
            summary = "Follow one's orders and draws as server-sent events",
            description =
                    "Sends the inbox, then news as it comes. It stays open, so try it with `curl -N`. 429 `too-many-streams`")
    @ApiResponse(
            responseCode = "200",
            description =
                    "`order.paid`, `order.closed`, `order.shipped`, `order.partly-refunded`, `order.refunded`, `drop.won`, `drop.lost`, and `gap` if some may be missing",
            content = @Content(mediaType = MediaType.TEXT_EVENT_STREAM_VALUE, schema = @Schema(type = "string")))
    @GetMapping("/me/events")
    ResponseEntity<ResponseBodyEmitter> followEvents(
            Caller caller,
            @Parameter(description = "Resumes after this event")
                    @RequestHeader(name = "Last-Event-ID", defaultValue = "")
                    String lastEventId,
            HttpServletRequest request)
            throws IOException {
        if (!lastEventId.matches("([0-9]{1,18}-[0-9]{1,18})?")) {
            throw Problem.invalid("Last-Event-ID", "must be the id of an event, such as 1893456000000-0");
        }
        return ResponseEntity.ok()
                .contentType(MediaType.TEXT_EVENT_STREAM)
                .cacheControl(CacheControl.noStore())
                // Asks nginx to pass each event on at once.
                .header("X-Accel-Buffering", "no")
                .body(streams.open(caller.id(), lastEventId, customers.loginCheck(request)));
    }
}
