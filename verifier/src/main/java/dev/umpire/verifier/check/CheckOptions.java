package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.tree.Rules;

/** How to check a file. Each method returns a changed copy. */
public final class CheckOptions {
    /** The stated reading, the file's own caps, about two seconds of effort, proofs and shortcuts. */
    public static final CheckOptions DEFAULT = new CheckOptions(Rules.STATED, "", 500_000_000, true, true, false, true);

    /** The name that stands for every reading. */
    public static final String ALL_READINGS = "all";

    private final String reading;
    private final String upto;
    private final long effort;
    private final boolean proofs;
    private final boolean shortcuts;
    private final boolean effortBindsCaps;
    private final boolean showsPlay;

    private CheckOptions(
            String reading,
            String upto,
            long effort,
            boolean proofs,
            boolean shortcuts,
            boolean effortBindsCaps,
            boolean showsPlay) {
        this.reading = reading;
        this.upto = upto;
        this.effort = effort;
        this.proofs = proofs;
        this.shortcuts = shortcuts;
        this.effortBindsCaps = effortBindsCaps;
        this.showsPlay = showsPlay;
    }

    /** The reading to check, or {@link #ALL_READINGS}. */
    public CheckOptions reading(String name) {
        return new CheckOptions(name, upto, effort, proofs, shortcuts, effortBindsCaps, showsPlay);
    }

    public String reading() {
        return reading;
    }

    /** Caps such as {@code n=14, len(a)=3}, which replace the file's caps of those names. */
    public CheckOptions upto(String caps) {
        return new CheckOptions(reading, caps, effort, proofs, shortcuts, effortBindsCaps, showsPlay);
    }

    public String upto() {
        return upto;
    }

    /** The steps to spend on each claim that is not capped; at least 1. */
    public CheckOptions effort(long steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("the effort must be at least 1, not " + steps);
        }
        return new CheckOptions(reading, upto, steps, proofs, shortcuts, effortBindsCaps, showsPlay);
    }

    public long effort() {
        return effort;
    }

    /** Whether to try for a proof of a claim that search does not settle. */
    public CheckOptions proofs(boolean tried) {
        return new CheckOptions(reading, upto, effort, tried, shortcuts, effortBindsCaps, showsPlay);
    }

    public boolean proofs() {
        return proofs;
    }

    /** Whether search may skip work where the shape of the rules allows it. */
    public CheckOptions shortcuts(boolean taken) {
        return new CheckOptions(reading, upto, effort, proofs, taken, effortBindsCaps, showsPlay);
    }

    public boolean shortcuts() {
        return shortcuts;
    }

    /** Whether a capped claim, like any other, is searched only as far as the effort goes. */
    @Internal
    public CheckOptions effortBindsCaps(boolean binds) {
        return new CheckOptions(reading, upto, effort, proofs, shortcuts, binds, showsPlay);
    }

    boolean effortBindsCaps() {
        return effortBindsCaps;
    }

    /** Whether a counterexample that search finds comes with a line of play, which can cost more than finding it. */
    @Internal
    public CheckOptions showsPlay(boolean shown) {
        return new CheckOptions(reading, upto, effort, proofs, shortcuts, effortBindsCaps, shown);
    }

    boolean showsPlay() {
        return showsPlay;
    }
}
