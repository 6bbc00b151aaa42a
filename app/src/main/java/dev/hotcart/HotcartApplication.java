package dev.hotcart;

import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication(proxyBeanMethods = false)
public class HotcartApplication {

    /** Sets the admin's password to {@code HOTCART_ADMIN_PASSWORD}, and exits. */
    private static final String RESET_COMMAND = "reset-admin-password";

    private static final String[] RESET_SETTINGS = {
        "--hotcart.admin.reset-password=true",
        "--hotcart.warm-up.time=0s",
        "--hotcart.warm-up.then-exit=true",
        "--server.port=0"
    };

    public static void main(String[] arguments) {
        CarrierRescue.start();
        SpringApplication.run(
                HotcartApplication.class,
                Stream.of(arguments)
                        .flatMap(argument ->
                                argument.equals(RESET_COMMAND) ? Stream.of(RESET_SETTINGS) : Stream.of(argument))
                        .toArray(String[]::new));
    }
}
