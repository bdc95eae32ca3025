package dev.umpire.cli;

import dev.umpire.verifier.Status;
import java.io.IOException;

/**
 * One command of {@code umpire}: a class with picocli's {@code @Command} annotation and a constructor without
 * parameters, listed in {@link Main}. It is given {@code --help} there.
 */
interface Subcommand {
    /**
     * Does the work, once the options have been filled in.
     *
     * @throws BadInputException to stop with a message and exit code 2
     */
    Status run(Console console) throws IOException;
}
