package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.floorDiv;
import static dev.umpire.prover.logic.Arithmetic.floorMod;
import static dev.umpire.prover.logic.Arithmetic.minus;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Bits;
import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Opaque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The simple terms of a position of ints from which a good move is picked. */
final class IntMoves {
    private static final int MOST_ATOMS = 9;

    /** A move that chooses two numbers takes each from this many of the plainest terms. */
    private static final int MOST_IN_PAIRS = 40;

    private final List<Formula> symbols;
    private final List<Witnesses.Wanted> wanted;
    private final Formula value;

    /** What a xor might be brought to. */
    private final Formula target;

    /** Takes the symbols that a choice may depend on, and the formula for a position's value, to borrow parts from. */
    IntMoves(List<Formula> symbols, List<Witnesses.Wanted> wanted, Formula value, Formula target) {
        this.target = target;
        this.symbols = symbols;
        this.wanted = wanted;
        this.value = value;
    }

    /** Ways to give each chosen symbol a term, the plainest first. */
    List<List<Formula>> choices(Witnesses.Wanted move) {
        List<Formula> terms = new ArrayList<>(terms(atoms()));
        if (move.chosen().size() == 1) {
            terms.addAll(Math.min(terms.size(), MOST_IN_PAIRS), ofNumberTheory(move));
            terms.addAll(0, cancelling());
            return terms.stream().map(List::of).toList();
        }
        List<Formula> plainest =
                terms.subList(0, move.chosen().size() == 2 ? Math.min(terms.size(), MOST_IN_PAIRS) : 0);
        return plainest.stream()
                .flatMap(first -> plainest.stream().map(second -> List.of(first, second)))
                .toList();
    }

    /** A factor, or the prime of some rank, if the rules or the values speak of such things. */
    private List<Formula> ofNumberTheory(Witnesses.Wanted move) {
        Set<String> called = Stream.of(value, move.guard())
                .flatMap(formula -> formula.within().stream())
                .filter(part -> part.head() == Formula.Head.CALL)
                .flatMap(call -> call.called().spelling().stream())
                .collect(Collectors.toSet());
        List<Definition> functions = new ArrayList<>();
        if (called.contains("%") || called.contains("gcd")) {
            functions.addAll(List.of(Opaque.ODD_PART, Opaque.LEAST_PRIME_FACTOR));
        }
        if (called.contains("prime_count")) {
            functions.add(Opaque.NTH_PRIME);
        }
        return leftOrTaken(ints().flatMap(x -> functions.stream().map(function -> function.of(x))));
    }

    /** Bouton's move: the pile that cancels the largest xor in the values. */
    private List<Formula> cancelling() {
        return leftOrTaken(value.within().stream()
                .filter(part -> part.head() == Formula.Head.CALL
                        && part.called().equals(Opaque.XOR)
                        && symbols.containsAll(part.free()))
                .max(Comparator.comparingInt(Formula::size))
                .stream()
                .flatMap(xor -> ints().map(x -> Bits.xor(x, Bits.xor(xor, target)))));
    }

    /** A move may choose what it leaves, or how much it takes. */
    private List<Formula> leftOrTaken(Stream<Formula> goals) {
        return goals.flatMap(goal -> Stream.concat(Stream.of(goal), ints().map(x -> minus(x, goal))))
                .toList();
    }

    private Stream<Formula> ints() {
        return symbols.stream().filter(symbol -> !symbol.isBool());
    }

    private List<Formula> atoms() {
        Set<Formula> atoms = new LinkedHashSet<>(List.of(ZERO));
        symbols.stream().filter(symbol -> !symbol.isBool()).forEach(atoms::add);
        for (Formula part : value.within()) {
            boolean divides = part.head() == Formula.Head.MOD || part.head() == Formula.Head.DIV;
            if (divides || (part.head() == Formula.Head.CALL && !part.isBool())) {
                atoms.add(part);
            }
        }
        for (Witnesses.Wanted each : wanted) {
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
