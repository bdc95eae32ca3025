package dev.umpire.prover.fit;

import dev.umpire.prover.formula.Expression;

/**
 * A formula that is right for every case.
 *
 * @param fitted how many cases it was chosen to fit
 * @param tested how many larger ones had no part in that
 */
public record Fit(Expression formula, int fitted, int tested) {}
