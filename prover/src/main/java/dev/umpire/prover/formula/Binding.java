package dev.umpire.prover.formula;

/** How tightly a formula's text holds together, loosest first. */
public enum Binding {
    CHOICE,
    OR,
    AND,
    /** Also the bit operators, which bind more tightly in the language than most readers expect. */
    COMPARISON,
    SUM,
    PRODUCT,
    NEGATIVE,
    WHOLE
}
