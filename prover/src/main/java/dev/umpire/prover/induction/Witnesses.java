package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.or;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Interpreter;
import dev.umpire.prover.logic.Logic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Shows that a good move exists by naming it: it picks, from simple terms of the position, a few of which one always
 * works. That leaves Z3 no quantifier, and puts the strategy in the certificate.
 */
final class Witnesses {
    private static final int MOST_ATOMS = 9;
    private static final int MOST_NAMED = 24;

    /** A move that chooses two numbers takes each from this many of the plainest terms. */
    private static final int MOST_IN_PAIRS = 40;

    /** That a move with these choices is legal and good. */
    record Wanted(List<Formula> chosen, Formula good) {}

    private final List<Formula> symbols;
    private final List<Wanted> wanted;
    private final List<Formula> terms;
    private final List<Formula> named = new ArrayList<>();

    /** Takes the symbols that a choice may depend on, and a formula from which to borrow residues. */
    Witnesses(List<Formula> symbols, List<Wanted> wanted, Formula value) {
        this.symbols = symbols;
        this.wanted = wanted;
        wanted.stream().filter(each -> each.chosen().isEmpty()).forEach(each -> named.add(each.good()));
        terms = isComplete() ? List.of() : terms(atoms(value));
    }

    /** Whether the rules list every move, so that there is nothing to name. */
    boolean isComplete() {
        return wanted.stream().allMatch(each -> each.chosen().isEmpty());
    }

    /** That one of the moves named so far is good. */
    Formula someNamedMove() {
        return or(named);
    }

    /** That some move is good, with quantifiers. */
    Formula someMove() {
        return or(wanted.stream()
                .map(each -> Logic.exists(each.chosen(), each.good()))
                .toList());
    }

    boolean covers(long[] point) {
        return Interpreter.holds(someNamedMove(), symbols, point);
    }

    /** Names moves until one is good at each point, and says whether it could. */
    boolean cover(List<long[]> points) {
        List<long[]> open = new ArrayList<>(points);
        while (true) {
            Formula covered = someNamedMove();
            open.removeIf(point -> Interpreter.holds(covered, symbols, point));
            if (open.isEmpty()) {
                return true;
            }
            if (named.size() >= wanted.size() + MOST_NAMED || !name(open.get(open.size() - 1), points, open)) {
                return false;
            }
        }
    }

    /** Of the moves that are good at a point, names the one that is good at most others. */
    private boolean name(long[] point, List<long[]> all, List<long[]> open) {
        Formula best = null;
        long most = 0;
        // One new point says little about which term is the general one, so the old ones break the tie.
        List<long[]> judges = open.size() > 3 ? open : all;
        for (Wanted each : wanted) {
            List<Formula> wider = new ArrayList<>(symbols);
            wider.addAll(each.chosen());
            for (List<Formula> choice : choices(each.chosen().size())) {
                if (most < judges.size() && isGood(each, wider, choice, point)) {
                    long count = judges.stream()
                            .filter(other -> isGood(each, wider, choice, other))
                            .count();
                    if (count > most) {
                        most = count;
                        best = each.good().with(Definition.pairing(each.chosen(), choice));
                    }
                }
            }
        }
        return best != null && !named.contains(best) && named.add(best);
    }

    private boolean isGood(Wanted move, List<Formula> wider, List<Formula> choice, long[] point) {
        long[] values = Arrays.copyOf(point, wider.size());
        for (int i = 0; i < choice.size(); i++) {
            values[point.length + i] =
                    Interpreter.value(choice.get(i), symbols, point).orElse(0);
        }
        return Interpreter.holds(move.good(), wider, values);
    }

    private List<List<Formula>> choices(int count) {
        if (count == 1) {
            return terms.stream().map(List::of).toList();
        }
        List<List<Formula>> pairs = new ArrayList<>();
        List<Formula> plainest = terms.subList(0, count == 2 ? Math.min(terms.size(), MOST_IN_PAIRS) : 0);
        plainest.forEach(first -> plainest.forEach(second -> pairs.add(List.of(first, second))));
        return pairs;
    }

    private List<Formula> atoms(Formula value) {
        Set<Formula> atoms = new LinkedHashSet<>(List.of(ZERO));
        symbols.stream().filter(symbol -> !symbol.isBool()).forEach(atoms::add);
        for (Formula part : value.within()) {
            boolean divides = part.head() == Formula.Head.MOD || part.head() == Formula.Head.DIV;
            if (divides || (part.head() == Formula.Head.CALL && !part.isBool())) {
                atoms.add(part);
            }
        }
        for (Wanted each : wanted) {
            for (Formula part : each.good().within()) {
                if (Arithmetic.isRemainderByVariable(part)) {
                    // A move in steps of k may need the remainder by k.
                    symbols.stream()
                            .filter(symbol ->
                                    !symbol.isBool() && !part.arg(1).free().contains(symbol))
                            .limit(1)
                            .forEach(symbol -> atoms.add(floorMod(symbol, part.arg(1))));
                }
                if (part.isComparison() && part.args().stream().anyMatch(each.chosen()::contains)) {
                    part.args().stream()
                            .filter(end -> !end.isNumber() || end.number().bitLength() > 3)
                            .forEach(atoms::add);
                }
            }
        }
        return atoms.stream()
                .filter(atom -> symbols.containsAll(atom.free()))
                .limit(MOST_ATOMS)
                .toList();
    }

    private static List<Formula> terms(List<Formula> atoms) {
        Set<Formula> terms = new LinkedHashSet<>();
        Set<Formula> pairs = new LinkedHashSet<>();
        for (Formula a : atoms) {
            terms.addAll(List.of(a, plus(a, 1), plus(a, -1)));
            atoms.forEach(b -> pairs.add(minus(a, b)));
        }
        terms.addAll(pairs);
        for (int i = 0; i < atoms.size(); i++) {
            for (Formula b : atoms.subList(0, i + 1)) {
                pairs.add(plus(atoms.get(i), b));
            }
        }
        for (int offset : new int[] {0, 1, -1, 2, -2}) {
            pairs.forEach(pair -> terms.add(plus(pair, offset)));
        }
        for (int offset = 3; offset <= 12; offset++) {
            for (Formula a : atoms) {
                terms.addAll(List.of(plus(a, offset), plus(a, -offset)));
            }
        }
        for (Formula pair : pairs) {
            for (int divisor = 2; divisor <= 4; divisor++) {
                terms.addAll(List.of(floorDiv(pair, number(divisor)), floorDiv(plus(pair, 1), number(divisor))));
            }
            atoms.forEach(c -> terms.add(minus(pair, c)));
        }
        return List.copyOf(terms);
    }
}
