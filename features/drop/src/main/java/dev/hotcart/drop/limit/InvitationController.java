package dev.hotcart.drop.limit;

import static java.util.Objects.requireNonNullElse;

import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Deadline;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.common.csv.Upload;
import dev.hotcart.drop.schedule.Drops;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.SortedSet;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Drops admin")
class InvitationController {
    /** Only for the API's document. */
    @Schema(example = "{\"emails\":[\"ada@example.com\"]}")
    record InvitationList(
            @NotNull @Size(max = GuestList.MAX_PEOPLE) List<String> emails) {}

    record Invited(
            @Schema(description = "People. Addresses of one mailbox count once")
            int invitations) {}

    private static final int MAX_MEBIBYTES = 50;

    private final Limit uploads;
    private final Drops drops;
    private final Invitations invitations;

    InvitationController(Limits limits, Drops drops, Invitations invitations) {
        this.uploads = limits.named("invitation-uploads");
        this.drops = drops;
        this.invitations = invitations;
    }

    @Operation(
            summary = "Replace the addresses that a drop invites",
            description = "Up to 100,000, in up to 50 MiB. Whoever has entered stays invited. 409 `not-by-invitation`",
            requestBody =
                    @RequestBody(
                            required = true,
                            content = {
                                @Content(
                                        mediaType = "application/json",
                                        schema = @Schema(implementation = InvitationList.class)),
                                @Content(mediaType = "text/csv", schema = @Schema(type = "string"))
                            }))
    @RolesAllowed("CATALOG")
    @PutMapping("/admin/drops/{id}/invitations")
    Invited replaceInvitations(@PathVariable long id, HttpServletRequest request) {
        boolean isJson = requireNonNullElse(request.getContentType(), "").contains("json");
        Deadline.lift();
        return uploads.call(() -> {
            SortedSet<Person> people = Upload.read(
                    request,
                    MAX_MEBIBYTES,
                    body -> isJson ? GuestList.fromJson(id, body) : GuestList.fromCsv(id, body));
            // Otherwise an admin would think the drop closed to others, while it is not.
            if (!drops.get(id).invitedOnly()) {
                throw Problem.conflict("not-by-invitation", "This drop is open to all. Set its invitedOnly first.");
            }
            invitations.replace(id, people);
            return new Invited(people.size());
        });
    }
}
