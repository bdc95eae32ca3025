package dev.umpire.prover.proof;

import dev.umpire.prover.logic.Session;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.EvaluationError;
import java.util.Map;
import java.util.Optional;

/** How an attempt at a proof ended. */
public sealed interface ProofResult {
    /**
     * The claim is true in every case.
     *
     * @param method "induction", or "algebra" for a claim that needs no position's value
     * @param words the proof in a sentence
     * @param certificate its obligations, as commented SMT-LIB 2, or for an automaton in the form of docs/automata.md
     */
    record Proof(String method, String words, String certificate) implements ProofResult {}

    /**
     * A case that evaluation has confirmed to be false.
     *
     * @param bindings the inputs, if the claim ranges over them, and its clauses' variables
     * @param smallest whether every earlier case is proved true
     * @param method how the case was found, for a report
     * @param source a proved source that took the place of search, if one did
     */
    record FalseCase(
            Map<String, Value> values, Bindings bindings, boolean smallest, String method, Optional<ValueSource> source)
            implements ProofResult {
        public FalseCase(Map<String, Value> values, Bindings bindings, boolean smallest, String method) {
            this(values, bindings, smallest, method, Optional.empty());
        }
    }

    /** A case at which search has met an error other than an overflow, so that the claim has no value there. */
    record Undefined(Map<String, Value> values, EvaluationError error) implements ProofResult {}

    /** The claim is true in these cases, in words, and nothing more is known of the others. */
    record Partial(String cases) implements ProofResult {}

    /** Nothing more is known than before. */
    record Nothing(String reason) implements ProofResult {
        /** How the reason starts if no proof could be tried for want of Z3. The loader's cause follows. */
        public static final String NO_Z3 = Session.NO_Z3;
    }
}
