package dev.umpire.prover.automata;

import dev.umpire.prover.digits.Findings;
import dev.umpire.prover.digits.LinearForm;
import dev.umpire.prover.digits.Relation;
import dev.umpire.prover.digits.Relations;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.rules.Type;
import dev.umpire.rules.Value;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.syntax.Span;
import dev.umpire.rules.tree.Def;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/**
 * Translates expressions into quantities and relations. A meaning is exact wherever its setting is reached and no error is
 * noted. Anything that is not listed here or in {@link DigitOperators} ends the attempt.
 */
final class DigitReader {
    /** The most values that a factor, a divisor or a written list may have. Each becomes a case of its own. */
    static final int FEW = 64;

    final Quantities ints;
    final Relations relations;
    final Findings findings = new Findings();
    final DigitClauses clauses = new DigitClauses(this);

    /** Where some expression that was read has no value. */
    final List<Relation> errors = new ArrayList<>();

    private final DigitOperators operators;
    private final Arena arena;
    private final BiFunction<Expr.Query, Setting, Meaning> answers;
    private final Set<String> calling = new HashSet<>();

    DigitReader(Arena arena, Quantities ints, BiFunction<Expr.Query, Setting, Meaning> answers) {
        this.arena = arena;
        this.ints = ints;
        this.answers = answers;
        relations = ints.relations;
        operators = new DigitOperators(this, ints);
    }

    static OutOfReach beyond(Span span) {
        return new OutOfReach("automata cannot express " + span.quoted());
    }

    /** An int or a player, or 0 or 1 for a bool. */
    Quantity number(Expr expr, Setting setting) {
        return number(read(expr, setting), expr.span());
    }

    Quantity number(Meaning meaning, Span span) {
        if (meaning instanceof Meaning.Holding truth) {
            return ints.of(truth.relation());
        }
        if (meaning instanceof Meaning.Amount amount) {
            return amount.quantity();
        }
        throw beyond(span);
    }

    Relation truth(Expr expr, Setting setting) {
        return ((Meaning.Holding) read(expr, setting)).relation();
    }

    List<Meaning.Entry> entries(Expr expr, Setting setting) {
        if (read(expr, setting) instanceof Meaning.Entries list
                && list.entries().size() <= FEW) {
            return list.entries();
        }
        throw beyond(expr.span());
    }

    void failsIf(Relation fault, Setting setting) {
        if (!fault.isEmpty()) {
            errors.add(relations.and(setting.reached(), fault));
        }
    }

    /** A quantity with a constant in each branch, if it has only a few small values where it is reached. */
    Optional<Quantity> few(Quantity quantity, Setting setting) {
        if (quantity.isConstantInEachBranch()) {
            return Optional.of(quantity);
        }
        Relation isSmall = relations.and(ints.atMost(ints.of(0), quantity), ints.atMost(quantity, ints.of(FEW)));
        if (!relations.without(setting.reached(), isSmall).isEmpty()) {
            return Optional.empty();
        }
        List<Quantity.Branch> branches = new ArrayList<>();
        Relation left = setting.reached();
        for (int value = 0;
                !findings.shows("a factor or a divisor has only the values that are taken in turn", left);
                value++) {
            Relation guard = ints.equal(quantity, ints.of(value));
            if (!relations.and(left, guard).isEmpty()) {
                branches.add(new Quantity.Branch(guard, LinearForm.of(value)));
                left = relations.without(left, guard);
            }
            if (value > FEW) {
                return Optional.empty();
            }
        }
        return Optional.of(ints.of(branches));
    }

    Meaning read(Expr expr, Setting setting) {
        if (!expr.type().isScalar() && expr.type() != ValueType.LIST) {
            throw beyond(expr.span());
        }
        return expr.accept(new Expr.Visitor<>() {
            @Override
            public Meaning constant(Expr.Constant constant) {
                return of(constant.value());
            }

            @Override
            public Meaning ref(Expr.Ref ref) {
                return setting.get(ref.variable());
            }

            @Override
            public Meaning apply(Expr.Apply apply) {
                return operators.apply(apply, setting);
            }

            @Override
            public Meaning let(Expr.Let let) {
                return read(let.body(), setting.with(let.variable(), read(let.value(), setting)));
            }

            @Override
            public Meaning fold(Expr.Fold fold) {
                return clauses.fold(fold, setting);
            }

            @Override
            public Meaning inRange(Expr.InRange test) {
                Quantity value = number(test.value(), setting);
                int track = ints.newTrack();
                DigitClauses.Run run = clauses.run(test.range(), track, setting);
                return new Meaning.Holding(relations.exists(
                        each -> each == track, relations.and(run.isWithin(), ints.equal(run.value(), value))));
            }

            @Override
            public Meaning call(Expr.Call call) {
                return inline(call, setting);
            }

            @Override
            public Meaning query(Expr.Query query) {
                return answers.apply(query, setting);
            }

            @Override
            public Meaning canMove(Expr.CanMove query) {
                throw beyond(query.span());
            }
        });
    }

    private Meaning of(Value value) {
        if (value.type() == Type.LIST) {
            return new Meaning.Entries(LongStream.of(value.shared())
                    .limit(FEW + 1L)
                    .mapToObj(item -> new Meaning.Entry(relations.truth(true), ints.of(item)))
                    .toList());
        }
        return value.type() == Type.BOOL
                ? new Meaning.Holding(relations.truth(value.number() != 0))
                : new Meaning.Amount(ints.of(value.number()));
    }

    /** A def that calls itself is never assumed to return. */
    private Meaning inline(Expr.Call call, Setting setting) {
        arena.budget().spend(100);
        Def def = arena.rules().def(call.def());
        Setting inside = setting;
        for (int i = 0; i < call.args().size(); i++) {
            inside = inside.with(def.parameters().get(i), read(call.args().get(i), setting));
        }
        if (!calling.add(def.name())) {
            throw beyond(call.span());
        }
        Meaning result = read(def.body(), inside);
        calling.remove(def.name());
        return result;
    }

    Quantity combined(Op op, Quantity a, Quantity b) {
        return operators.combined(op, a, b);
    }
}
