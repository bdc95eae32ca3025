package dev.umpire.verifier.check;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The warnings and errors of one check. Claims often meet the same error, which is kept once. */
final class Diagnostics {
    private final List<Diagnostic> all;

    Diagnostics(List<Diagnostic> warnings) {
        all = new ArrayList<>(warnings);
    }

    void add(Diagnostic next) {
        if (all.stream()
                .noneMatch(each -> each.file().equals(next.file())
                        && each.line() == next.line()
                        && each.column() == next.column()
                        && each.isError() == next.isError())) {
            all.add(next);
        }
    }

    /** Records an error, and returns the reason to give for what it stopped. */
    String stoppedBy(EvaluationError error, String during) {
        Diagnostic diagnostic = error.diagnostic(during);
        add(diagnostic);
        return Narration.stoppedBy(diagnostic);
    }

    /** As {@link #stoppedBy(EvaluationError, String)}, for an error in this case of a claim. */
    String stoppedBy(EvaluationError error, FileClaim claim, Map<String, Value> values) {
        String at = Words.at(values);
        return stoppedBy(error, "for the claim `" + claim.name() + "`" + at) + at;
    }

    boolean hasError() {
        return all.stream().anyMatch(Diagnostic::isError);
    }

    List<Diagnostic> all() {
        return all;
    }
}
