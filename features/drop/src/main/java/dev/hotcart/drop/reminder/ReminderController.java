package dev.hotcart.drop.reminder;

import dev.hotcart.catalog.DropTerms;
import dev.hotcart.common.Caller;
import dev.hotcart.common.Problem;
import dev.hotcart.common.capacity.Limit;
import dev.hotcart.common.capacity.Limits;
import dev.hotcart.customer.Customers;
import dev.hotcart.drop.limit.Eligibility;
import dev.hotcart.drop.schedule.Drop;
import dev.hotcart.drop.schedule.DropTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Drops")
class ReminderController {
    record Reminder(boolean wanted) {}

    private final Limit limit;
    private final Reminders reminders;
    private final DropTable drops;
    private final Customers customers;
    private final Clock clock;

    ReminderController(Limits limits, Reminders reminders, DropTable drops, Customers customers, Clock clock) {
        this.limit = limits.named("drop-reminders");
        this.reminders = reminders;
        this.drops = drops;
        this.customers = customers;
        this.clock = clock;
    }

    @Operation(
            summary = "Ask for one mail, an hour before a drop starts",
            description = "403 `account-required`; 409 `drop-started`, `drop-ended`")
    @PutMapping("/drops/{id}/reminder")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void askForReminder(Caller caller, @PathVariable long id) {
        limit.run(() -> {
            DropTerms drop = drops.get(id).terms();
            if (drop.hasEnded(clock.instant())) {
                throw Drop.ended();
            }
            if (drop.hasStarted(clock.instant())) {
                throw Problem.conflict("drop-started", "This drop has started.");
            }
            Eligibility.withoutAccount(
                            customers.profilesOf(List.of(caller.id())).getFirst())
                    .ifPresent(refusal -> {
                        throw refusal;
                    });
            reminders.add(id, caller.id());
        });
    }

    @Operation(summary = "Show whether I have asked for a reminder")
    @GetMapping("/drops/{id}/reminder")
    Reminder getReminder(Caller caller, @PathVariable long id) {
        return limit.call(() -> new Reminder(reminders.exists(drops.get(id).id(), caller.id())));
    }

    @Operation(summary = "Call my reminder off")
    @DeleteMapping("/drops/{id}/reminder")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void cancelReminder(Caller caller, @PathVariable long id) {
        limit.run(() -> reminders.remove(drops.get(id).id(), caller.id()));
    }
}
