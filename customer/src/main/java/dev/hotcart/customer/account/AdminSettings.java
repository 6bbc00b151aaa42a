package dev.hotcart.customer.account;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param password the first one, and the new one after {@code resetPassword} */
@ConfigurationProperties("hotcart.admin")
record AdminSettings(
        @DefaultValue("") String email, @DefaultValue("") String password, boolean resetPassword) {

    AdminSettings {
        if (email.isBlank() != password.isBlank()) {
            throw new IllegalArgumentException("Set both HOTCART_ADMIN_EMAIL and HOTCART_ADMIN_PASSWORD, or neither");
        }
    }

    @Override
    public String toString() {
        return email;
    }
}
