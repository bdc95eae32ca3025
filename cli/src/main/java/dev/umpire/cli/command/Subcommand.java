package dev.umpire.cli.command;

import dev.umpire.cli.console.Console;
import dev.umpire.verifier.Status;
import java.io.IOException;

/**
 * One command of {@code umpire}: a class with picocli's {@code @Command} annotation and a constructor without
 * parameters, listed in {@code Main}. It is given {@code --help} there.
 */
public interface Subcommand {
    /**
     * Does the work, once the options have been filled in.
     *
     * @throws BadInputException to stop with a message and exit code 2
     */
    Status run(Console console) throws IOException;

    /** Whether it ends promptly, with what it knows, once its {@code StopSignal} is raised. Ctrl-C then waits for it. */
    default boolean reportsWhenStopped() {
        return false;
    }
}
