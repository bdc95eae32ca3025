package dev.umpire.verifier.oracle;

import dev.umpire.bruteforce.Internal;
import dev.umpire.prover.automata.AutomatonSolver;
import dev.umpire.prover.automata.AutomatonSource;
import dev.umpire.prover.automata.ProvedAutomaton;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.play.ValueSource;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.Position;
import dev.umpire.rules.tree.Term;
import dev.umpire.rules.tree.Uses;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Answers inputs by an automaton that is proved to solve the game. It is looked for when it is first wanted. */
@Internal
public final class AutomatonOracle {
    private final Arena arena;
    private final AutomatonSolver solver;
    private @Nullable ProvedAutomaton automaton;
    private boolean hasLooked;

    public AutomatonOracle(Arena arena) {
        this.arena = arena;
        solver = new AutomatonSolver(arena);
    }

    /** The search for it has a budget of its own, so that the steps left for one input do not decide whether it is found. */
    public Optional<ProvedAutomaton> automaton() {
        if (!hasLooked) {
            boolean withGrundy = Uses.asks(Answer.asked(arena.rules()), Term.GRUNDY);
            automaton = arena.budget().apart(() -> solver.ofInputs(withGrundy)).orElse(null);
            hasLooked = true;
        }
        return Optional.ofNullable(automaton);
    }

    /** What answers in place of search, if the automaton covers this position. */
    public Optional<ValueSource> sourceFor(Position position) {
        return automaton()
                .filter(solved -> solved.ask(Term.WINS, position).isPresent())
                .map(solved -> new AutomatonSource(arena, solved));
    }

    Optional<Answer> answer(Bindings inputs) {
        return automaton()
                .flatMap(solved -> sourceFor(arena.start(inputs)))
                .map(source ->
                        new Answer(arena.answering(source, () -> Answer.outputs(arena, inputs)), Answer.AUTOMATON))
                .filter(answer -> !answer.outputs().isEmpty());
    }

    /** Inputs from all over the limits that the first player loses. Drawing at random would seldom meet one. */
    public List<Bindings> losingInputs(int count, Random random) {
        return automaton()
                .map(solved -> arena.budget().apart(() -> solver.losingInputs(solved, count, random)))
                .orElse(List.of());
    }
}
