package dev.hotcart.testkit;

import java.nio.file.Path;

/** Where the checkout is, for tests that read its files. */
public final class Project {

    /** An IDE runs a module's tests in the module's folder. */
    public static final Path ROOT =
            Path.of(System.getProperty("hotcart.root", "..")).toAbsolutePath().normalize();

    private Project() {}
}
