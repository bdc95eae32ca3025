package dev.umpire.prover.automata;

import dev.umpire.bruteforce.Budget;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.types.TypedFile;
import java.util.List;
import java.util.Optional;

/** Sets up the games of these tests. */
final class Arenas {
    private Arenas() {}

    static Arena of(String text) {
        return new Arena(new TypedFile(new Source("test.game", text)).stated(), new Budget(), true);
    }

    /** What the automata make of a file's last claim. */
    static Optional<ProofResult> attempt(Arena arena) {
        List<FileClaim> claims = arena.rules().claims();
        return new AutomatonProver(arena, new AutomatonSolver(arena)).attempt(claims.get(claims.size() - 1), 0);
    }
}
