package dev.hotcart.outbox.consume;

import dev.hotcart.common.Page;
import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import dev.hotcart.common.Unavailable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Operations")
class DeadLetterController {

    private final DeadLetters deadLetters;
    private final Subscriptions subscriptions;

    DeadLetterController(DeadLetters deadLetters, Subscriptions subscriptions) {
        this.deadLetters = deadLetters;
        this.subscriptions = subscriptions;
    }

    @Operation(summary = "List the events that a consumer could not apply")
    @GetMapping("/admin/dead-letters")
    Page<DeadLetter> listDeadLetters(@Valid Paging paging) {
        return deadLetters.list(paging);
    }

    @Operation(
            summary = "Give a dead letter to its consumer again",
            description = "409 `still-failing` keeps the letter.")
    @PostMapping("/admin/dead-letters/{id}/replay")
    DeadLetter replayDeadLetter(@PathVariable long id) {
        DeadLetter letter = deadLetters.get(id);
        Subscription<?> subscription = subscriptions.named(letter.consumer());
        try {
            subscription.apply(List.of(letter.payload()));
        } catch (RuntimeException e) {
            throw Unavailable.explains(e) ? e : Problem.conflict("still-failing", DeadLetters.describe(e));
        }
        deadLetters.remove(letter);
        return letter;
    }

    @Operation(summary = "Give up on a dead letter")
    @DeleteMapping("/admin/dead-letters/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void discardDeadLetter(@PathVariable long id) {
        deadLetters.remove(deadLetters.get(id));
    }
}
