package dev.hotcart.infra.server;

import dev.hotcart.infra.process.Command;
import java.nio.file.Path;

/** The recipe for one process that listens on a loopback port. */
public interface Server {

    /** Also the name of its folder. */
    String name();

    int port();

    /** Writes what the process needs into its folder, keeps any data there, and returns how to run it. */
    Command prepare(Path directory);

    boolean isReady();

    default String takenPortAdvice() {
        return "stop the program that uses it, or set HOTCART_HOME to start a new stack";
    }
}
