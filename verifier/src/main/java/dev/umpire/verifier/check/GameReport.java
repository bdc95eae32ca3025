package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.Status;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * What checking one reading of a file found.
 *
 * @param words what the reading says of itself; may be empty
 * @param diagnostics warnings, and errors met while evaluating
 */
public record GameReport(
        String file,
        String title,
        String reading,
        String words,
        List<SampleResult> samples,
        List<ClaimResult> claims,
        List<Diagnostic> diagnostics) {
    public GameReport {
        samples = List.copyOf(samples);
        claims = List.copyOf(claims);
        diagnostics = List.copyOf(diagnostics);
    }

    /** Whether these are the rules outside any reading, which alone the file's expectations bind. */
    public boolean isStated() {
        return reading.equals(Rules.STATED);
    }

    /** The result of the claim with this name; throws {@link NoSuchElementException} if there is none. */
    public ClaimResult claim(String name) {
        return claims.stream()
                .filter(claim -> claim.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new NoSuchElementException("no claim is named " + name));
    }

    /**
     * A failed sample counts only against the stated reading: ruling out the others is what samples are for.
     */
    @Internal
    public Status statusOf(SampleResult sample) {
        return sample.answer().isEmpty()
                ? Status.UNDECIDED
                : sample.failed() && isStated() ? Status.UNEXPECTED : Status.AS_EXPECTED;
    }

    /** The worst status of its parts. */
    public Status status() {
        Status status = diagnostics.stream().anyMatch(Diagnostic::isError) ? Status.BAD_INPUT : Status.AS_EXPECTED;
        for (SampleResult sample : samples) {
            status = status.and(statusOf(sample));
        }
        return claims.stream().map(ClaimResult::status).reduce(status, Status::and);
    }
}
