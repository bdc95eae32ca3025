package dev.umpire.verifier.compare;

import dev.umpire.rules.Value;
import java.util.List;
import java.util.Map;

/** How the answers of two readings compare. */
public sealed interface Pairing {
    /** The two readings, in the order of the file. */
    List<String> readings();

    /**
     * They part at this input, and at no smaller one within the caps.
     *
     * @param answers what each gives, as a judge prints it; of several right outputs, one that the other lacks if there is one
     */
    record Differ(List<String> readings, Map<String, Value> input, List<String> answers) implements Pairing {}

    /**
     * They agree on every input tried.
     *
     * @param range which those were, in words
     */
    record Agree(List<String> readings, long cases, String range) implements Pairing {}

    /** A limit or an error stopped the search within the caps, or there was no input to try. */
    record Undecided(List<String> readings, long cases, String reason) implements Pairing {}
}
