package dev.umpire.prover.logic;

/** Something that a solver is told and that no obligation proves, and why it is true. */
record Fact(Formula holds, String why) {
    static Fact ofInts(Formula holds) {
        return new Fact(holds, "true of all ints");
    }
}
