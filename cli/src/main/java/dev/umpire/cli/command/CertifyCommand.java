package dev.umpire.cli.command;

import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Progress;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.certify.Certification;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code umpire certify}. */
@Command(
        name = "certify",
        description = "Cross-check the three fast solvers against exhaustive search, and check the editorials' claims.")
public final class CertifyCommand implements Subcommand {
    /** The bar counts thousandths of the work, since its steps mean nothing to a reader. */
    private static final int BAR_STEPS = 1000;

    @Option(names = "--json", description = Help.JSON)
    private boolean json;

    @Override
    public Status run(Console console) throws IOException {
        Certification certification;
        try (Progress progress = console.progress("certify", BAR_STEPS)) {
            long total = Certification.steps();
            var done = new AtomicLong();
            certification = Certification.run(steps -> {
                long before = done.getAndAdd(steps);
                progress.advance((before + steps) * BAR_STEPS / total - before * BAR_STEPS / total);
            });
        }
        if (json) {
            CertifyReport.json(certification, console);
        } else {
            CertifyReport.text(certification, console);
        }
        return certification.status();
    }
}
