package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Logic.less;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.proof.ProofResult;
import dev.umpire.prover.proof.Prover;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Options;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Input;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;

/** Proves a claim about a short list one length at a time, since a list of one length is a few ints. */
public final class LengthsProver implements Prover {
    private static final int LONGEST = 4;

    private final Arena arena;

    public LengthsProver(Arena arena) {
        this.arena = arena;
    }

    @Override
    public boolean suits(Rules rules) {
        return isShort(rules);
    }

    /** Whether the limits plainly keep the position's only list short. */
    static boolean isShort(Rules rules) {
        return list(rules)
                .map(Input::limits)
                .filter(limits -> limits instanceof Domain.Family family
                        && family.lengths()
                                .high()
                                .filter(high -> high.isInt(longest -> longest <= LONGEST))
                                .isPresent())
                .isPresent();
    }

    /** The input that is the position's only list. */
    private static Optional<Input> list(Rules rules) {
        List<Variable> lists = rules.mechanics().position().stream()
                .filter(variable -> !variable.type().isScalar())
                .toList();
        return rules.inputs().stream()
                .filter(input -> lists.equals(List.of(input.variable()))
                        && input.variable().type() == ValueType.LIST)
                .findFirst();
    }

    @Override
    public Optional<ProofResult> attempt(FileClaim claim, long effort) {
        Optional<Variable> input = list(arena.rules()).map(Input::variable);
        if (input.isEmpty() || !claim.overInputs()) {
            return Optional.empty();
        }
        try (var session = new Session(suits(arena.rules()) ? Session.ALLOWANCE : Session.ALLOWANCE / 4)) {
            var coordinates = new Coordinates(arena.rules().mechanics(), new Names());
            ClaimFormulas whole = new Drafts(arena.rules(), claim, coordinates).first();

            return !whole.lists().containsKey(input.get())
                            || coordinates.lists().isEmpty()
                            || whole.asked().isEmpty()
                    ? Optional.empty()
                    : byLength(claim, whole, input.get(), new Ledger(session), effort / 2);
        } catch (OutOfReach e) {
            return Optional.empty();
        }
    }

    private Optional<ProofResult> byLength(
            FileClaim claim, ClaimFormulas whole, Variable list, Ledger ledger, long steps) {
        // A move that changes the length is refused here, before Z3 is asked anything.
        var shortest = new Names();
        Options.of(arena.rules(), new Coordinates(arena.rules().mechanics(), OptionalInt.of(2), shortest), shortest);

        String name = "len(" + list.name() + ")";
        Formula length = Objects.requireNonNull(whole.lists().get(list)).length();
        var words = new StringJoiner("; ");
        Optional<ProofResult> partial = Optional.empty();
        for (int known = 0; known <= LONGEST; known++) {
            var attempt = new InductionAttempt(arena, claim, ledger, OptionalInt.of(known));
            if (!attempt.provesNoCase("no case has " + name + " = " + known)) {
                Optional<String> proof = attempt.prove();
                if (proof.isEmpty()) {
                    ProofResult result = attempt.refute(steps);
                    return result instanceof ProofResult.Nothing ? partial : Optional.of(result);
                }
                words.add((words.length() == 0 ? "cases on the length: for " : "for ") + name + " = " + known + ", "
                        + proof.get());
                partial = known < 2
                        ? partial
                        : Optional.of(new ProofResult.Partial(
                                "every list of up to " + known + " elements, whatever their values"));
            }
            var isLongest =
                    new Obligation("no longer list is a case", List.of(less(number(known), length)), whole.isIdle());
            if (words.length() > 0 && ledger.attempt(isLongest) instanceof Decision.Valid) {
                return Optional.of(attempt.proof(words.toString()));
            }
        }
        return partial;
    }
}
