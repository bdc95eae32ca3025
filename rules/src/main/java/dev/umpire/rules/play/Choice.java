package dev.umpire.rules.play;

import dev.umpire.rules.Value;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Move;
import java.util.List;

/**
 * One legal move, in the language's terms.
 *
 * @param from the position variables that it is made in; in a sum, those of the one part
 * @param leaves what those become, and who moves next
 * @param rule the statement that gives it
 */
public record Choice(List<Value> from, Position leaves, long gain, Move rule) {}
