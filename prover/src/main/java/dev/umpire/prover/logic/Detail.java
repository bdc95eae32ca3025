package dev.umpire.prover.logic;

/** How much a solver is told. More facts prove more, and make every answer slower. */
enum Detail {
    PLAIN,

    /** Number theory, and the elements that totals promise. */
    WITNESSES,

    /** Those, and how each sum compares with each other. */
    THOROUGH,

    /** The thorough facts, and how xors are made of bits. */
    BITS,

    /** The thorough facts, and the size and the two lowest bits of each xor. */
    LOW_BITS,

    /** The thorough facts, and the nonlinear ones about division. */
    EXACT;

    boolean includes(Detail other) {
        return compareTo(other) >= 0;
    }
}
