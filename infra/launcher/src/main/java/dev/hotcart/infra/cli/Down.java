package dev.hotcart.infra.cli;

import dev.hotcart.infra.Stack;
import java.nio.file.Path;
import picocli.CommandLine.Command;

@Command(name = "down", description = "Stop what up started, and keep the data.")
final class Down extends StackCommand {

    Down(Path home) {
        super(home);
    }

    @Override
    public void run() {
        Stack.open(home).ifPresentOrElse(this::stop, () -> say("Nothing is running in " + home));
    }
}
