package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Progress;
import dev.umpire.rules.Activity;
import dev.umpire.verifier.Status;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that searches: it takes a timeout, shows its progress, and says what it knows when it is stopped. */
abstract class SearchCommand implements Subcommand {
    private static final BigDecimal LONGEST = BigDecimal.valueOf(Long.MAX_VALUE);

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "End after about S seconds, with what is known by then.")
    private @Nullable String timeout;

    /** Does the work, under the console's stop signal. */
    abstract Status search(Console console) throws IOException;

    @Override
    public final Status run(Console console) throws IOException {
        if (timeout != null) {
            String reason = "the timeout of " + timeout + " s was reached";
            CompletableFuture.delayedExecutor(millis(timeout), TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> console.stop().raise(reason));
        }
        Progress progress = console.progress(Activity.current());
        try (progress) {
            return search(console);
        }
    }

    @Override
    public boolean reportsWhenStopped() {
        return true;
    }

    private static long millis(String seconds) {
        if (!seconds.matches("\\d*\\.?\\d+") || new BigDecimal(seconds).signum() == 0) {
            throw new BadInputException("--timeout takes seconds above 0, such as 30 or 0.5, not '" + seconds + "'");
        }
        return new BigDecimal(seconds).movePointRight(3).min(LONGEST).longValue();
    }
}
