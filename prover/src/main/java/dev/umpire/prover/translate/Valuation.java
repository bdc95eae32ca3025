package dev.umpire.prover.translate;

import dev.umpire.prover.logic.Formula;
import java.util.List;
import java.util.function.Function;

/**
 * How a claim's questions about the game are answered.
 *
 * @param value gives the value of the position with these coordinates
 */
public record Valuation(Coordinates coordinates, Measure measure, Function<List<Formula>, Formula> value) {}
