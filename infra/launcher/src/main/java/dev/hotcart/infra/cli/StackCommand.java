package dev.hotcart.infra.cli;

import dev.hotcart.infra.Stack;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command on the stack in one home. */
abstract class StackCommand implements Runnable {

    final Path home;

    @Spec
    @Nullable
    CommandSpec spec;

    StackCommand(Path home) {
        this.home = home;
    }

    final void stop(Stack stack) {
        say("Stopping");
        stack.stop();
        say("Stopped. The data stays in " + home);
    }

    final void say(String text) {
        Objects.requireNonNull(spec).commandLine().getOut().println(text);
    }
}
