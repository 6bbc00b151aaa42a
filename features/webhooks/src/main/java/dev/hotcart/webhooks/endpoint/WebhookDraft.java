package dev.hotcart.webhooks.endpoint;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hotcart.common.Problem.FieldFault;
import dev.hotcart.webhooks.http.UrlRule;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;

/** A webhook may be sent back as it was read. */
@JsonIgnoreProperties({"id", "createdAt", "version", "lastError"})
record WebhookDraft(
        @Schema(example = "https://warehouse.example.com/hotcart") @NotBlank @Size(max = 2_000)
        String url,

        @Schema(
                description = "Types of event, or `order.*` for all that begin so, or `*`",
                example = "[\"order.paid\"]")
        @NotNull
        @Size(min = 1, max = 100)
        List<@NotBlank @Size(max = 100) String> types) {

    List<FieldFault> faults(List<String> knownTypes, boolean allowPrivate) {
        List<FieldFault> faults = new ArrayList<>();
        UrlRule.faultOf(url, allowPrivate).ifPresent(fault -> faults.add(new FieldFault("url", fault)));
        for (int i = 0; i < types.size(); i++) {
            String pattern = types.get(i);
            if (knownTypes.stream().noneMatch(type -> EventTypes.matches(pattern, type))) {
                faults.add(new FieldFault(
                        "types[" + i + "]", "is '" + pattern + "', which is no type of event that can be sent"));
            }
        }
        return faults;
    }
}
