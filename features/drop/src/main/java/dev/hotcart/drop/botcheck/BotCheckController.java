package dev.hotcart.drop.botcheck;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.annotation.security.PermitAll;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Drops")
class BotCheckController {
    /** Both are null if the shop has no bot check. */
    record BotCheckWidget(
            @Nullable String siteKey, @Nullable String scriptUrl) {}

    private final BotCheckWidget widget;

    BotCheckController(BotCheckSettings settings) {
        this.widget = settings.isOn()
                ? new BotCheckWidget(
                        settings.siteKey(), settings.url().resolve("api.js").toString())
                : new BotCheckWidget(null, null);
    }

    @Operation(summary = "Show what a page needs for the bot check")
    @PermitAll
    @GetMapping("/bot-check")
    BotCheckWidget getBotCheck() {
        return widget;
    }
}
