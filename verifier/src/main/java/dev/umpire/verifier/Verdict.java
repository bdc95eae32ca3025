package dev.umpire.verifier;

import dev.umpire.bruteforce.Internal;
import java.util.Optional;

/** What Umpire says of one claim. */
public sealed interface Verdict {
    /** How many cases search tried, a counterexample among them. */
    long cases();

    /** How the verdict was reached, such as "search" or "induction". */
    String method();

    /** The verdict's name in reports: proved, holds, refuted or undecided. */
    String word();

    /**
     * True for every case within the true limits: all were tried, or there is a proof.
     *
     * @param range the cases that search tried, in words
     * @param proof why that settles every case, in words
     * @param certificate the obligations that Z3 found valid, as commented SMT-LIB 2, if the proof has any
     * @param automata the automaton and its obligations, if the proof is by one
     */
    record Proved(
            long cases,
            String method,
            String range,
            String proof,
            Optional<String> certificate,
            Optional<String> automata)
            implements Verdict {
        /** A proof that uses no automaton. */
        @Internal
        public Proved(long cases, String method, String range, String proof, Optional<String> certificate) {
            this(cases, method, range, proof, certificate, Optional.empty());
        }

        /** A proof with no certificate. */
        @Internal
        public Proved(long cases, String method, String range, String proof) {
            this(cases, method, range, proof, Optional.empty());
        }

        @Override
        public String word() {
            return "proved";
        }
    }

    /**
     * True for every case tried.
     *
     * @param range exactly which those were, in words
     * @param whyNotProved why a proof that was tried did not succeed
     */
    record Holds(long cases, String method, String range, Optional<String> whyNotProved) implements Verdict {
        @Override
        public String word() {
            return "holds";
        }
    }

    /** False for the case shown. */
    record Refuted(long cases, String method, Counterexample counterexample) implements Verdict {
        @Override
        public String word() {
            return "refuted";
        }
    }

    /**
     * A limit stopped the search, or no case could be tried.
     *
     * @param reason the limit and how far search got
     * @param play the line of play that search was on
     */
    record Undecided(long cases, String method, String reason, Optional<Play> play) implements Verdict {
        @Override
        public String word() {
            return "undecided";
        }
    }
}
