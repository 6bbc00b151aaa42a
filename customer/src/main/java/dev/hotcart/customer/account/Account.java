package dev.hotcart.customer.account;

import dev.hotcart.common.AsString;
import dev.hotcart.customer.security.Role;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A customer or a member of staff, as they and the shop's support see them. */
public record Account(
        @AsString long id,
        String email,
        String name,
        boolean admin,
        Instant createdAt,
        boolean emailVerified,

        @Schema(description = "Null unless they are staff") @Nullable
        Role role,

        boolean blocked,
        boolean erased,
        boolean guest,

        @Schema(description = "Of their mails, as in zh-CN") @Nullable
        String language) {}
