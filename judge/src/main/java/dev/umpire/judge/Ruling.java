package dev.umpire.judge;

/** A judge's verdicts. */
public enum Ruling {
    /** Accepted. */
    AC,
    /** Wrong answer. */
    WA,
    /** Run-time error. */
    RTE,
    /** Time limit exceeded. */
    TLE,
    /** Output limit exceeded. */
    OLE,
    /** Compilation error. */
    CE,
    /** Judging was stopped before it had failed or passed. */
    UNDECIDED
}
