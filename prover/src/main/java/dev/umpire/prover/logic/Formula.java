package dev.umpire.prover.logic;

import static dev.umpire.prover.logic.Logic.FALSE;
import static dev.umpire.prover.logic.Logic.TRUE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable SMT term, an int or a bool. {@link Logic} and {@link Arithmetic} build them. */
public final class Formula {
    /** The most nodes that a formula may have when it is written out. */
    private static final int LARGEST = 200_000;

    /** What is at the top of a formula. */
    public enum Head {
        NUMBER(""),
        TRUE("true"),
        FALSE("false"),
        SYMBOL(""),
        ADD("+"),
        SUBTRACT("-"),
        MULTIPLY("*"),
        /** The divisor of this and the next is a positive number, for which SMT-LIB rounds down too. */
        DIV("div"),
        MOD("mod"),
        EQUAL("="),
        AT_MOST("<="),
        LESS("<"),
        NOT("not"),
        AND("and"),
        OR("or"),
        ITE("ite"),
        CALL(""),
        /** A symbol, and a body in which it is bound. */
        EXISTS("exists"),
        /** The parts of a {@link Total}. No solver is given one: {@link TotalFacts} puts a symbol in its place. */
        TOTAL("total");

        final String word;

        Head(String word) {
            this.word = word;
        }
    }

    private final Head head;
    private final List<Formula> args;
    private final boolean isBool;

    /** The number, the symbol's name or the function called. */
    private final @Nullable Object label;

    private final int size;
    private final int hash;
    private final boolean isTable;
    private final boolean readsList;
    private final boolean hasTotal;

    /** Worked out when first asked for. */
    private volatile @Nullable Set<Formula> free;

    Formula(Head head, List<Formula> args, boolean isBool, @Nullable Object label) {
        this.head = head;
        this.args = List.copyOf(args);
        this.isBool = isBool;
        this.label = label;
        long nodes = 1;
        boolean reads = label instanceof Definition function && function.isList();
        boolean totals = head == Head.TOTAL;
        for (Formula arg : args) {
            nodes += arg.size;
            reads |= arg.readsList;
            totals |= arg.hasTotal;
        }
        readsList = reads;
        hasTotal = totals;
        if (nodes > LARGEST) {
            throw new OutOfReach("the formulas grow too large");
        }
        size = (int) nodes;
        hash = (head.word.hashCode() * 31 + this.args.hashCode()) * 31 + Objects.hashCode(label);
        isTable = head == Head.NUMBER || (head == Head.ITE && args.get(1).isTable && args.get(2).isTable);
    }

    public Head head() {
        return head;
    }

    public List<Formula> args() {
        return args;
    }

    public Formula arg(int index) {
        return args.get(index);
    }

    public boolean isBool() {
        return isBool;
    }

    public boolean isNumber() {
        return head == Head.NUMBER;
    }

    public boolean isComparison() {
        return (head == Head.EQUAL || head == Head.AT_MOST || head == Head.LESS) && !arg(0).isBool;
    }

    public boolean isQuantified() {
        return within().stream().anyMatch(each -> each.head == Head.EXISTS);
    }

    /** Whether it is an element of a list. */
    public boolean isRead() {
        return head == Head.CALL && called().isList();
    }

    /** Whether it has an element of a list or a total in it, so that its symbols alone do not give its value. */
    public boolean usesList() {
        return readsList || hasTotal;
    }

    boolean hasTotal() {
        return hasTotal;
    }

    /** Whether it is a number, or a choice among numbers. */
    boolean isTable() {
        return isTable;
    }

    /** How many nodes it has when it is written out. */
    public int size() {
        return size;
    }

    public BigInteger number() {
        return (BigInteger) Objects.requireNonNull(label);
    }

    /** A symbol's name. */
    public String name() {
        return (String) Objects.requireNonNull(label);
    }

    public Definition called() {
        return (Definition) Objects.requireNonNull(label);
    }

    Total.Kind kind() {
        return (Total.Kind) Objects.requireNonNull(label);
    }

    /** Its distinct subformulas, each after its own. The bodies of functions are not entered. */
    public Set<Formula> within() {
        Set<Formula> all = new LinkedHashSet<>();
        collect(all);
        return all;
    }

    private void collect(Set<Formula> all) {
        if (!all.contains(this)) {
            for (Formula arg : args) {
                arg.collect(all);
            }
            all.add(this);
        }
    }

    /** The symbols that it uses and does not bind, in order of appearance. */
    public Set<Formula> free() {
        Set<Formula> known = free;
        if (known == null) {
            Set<Formula> all = new LinkedHashSet<>(head == Head.SYMBOL ? List.of(this) : List.of());
            args.forEach(arg -> all.addAll(arg.free()));
            if (binds()) {
                all.remove(arg(0));
            }
            known = Collections.unmodifiableSet(all);
            free = known;
        }
        return known;
    }

    /** This formula with some subformulas replaced, all at once, and then simplified. */
    public Formula with(Map<Formula, Formula> replacements) {
        Formula replacement = replacements.get(this);
        if (replacement != null) {
            return replacement;
        }
        return binds() ? underBinder(replacements) : map(arg -> arg.with(replacements));
    }

    /** The same operation on changed arguments. A symbol that it binds must be left as it is. */
    public Formula map(UnaryOperator<Formula> change) {
        List<Formula> changed = new ArrayList<>();
        for (Formula arg : args) {
            changed.add(change.apply(arg));
        }
        return rebuilt(changed);
    }

    private boolean binds() {
        return head == Head.EXISTS || head == Head.TOTAL;
    }

    /** The bound symbol is not replaced, and is renamed if a replacement uses a symbol of its name. */
    private Formula underBinder(Map<Formula, Formula> replacements) {
        Map<Formula, Formula> inner = new HashMap<>(replacements);
        inner.keySet().removeIf(from -> !free().containsAll(from.free()));
        if (inner.isEmpty()) {
            return this;
        }
        Set<Formula> taken = new HashSet<>(free());
        inner.forEach((from, to) -> taken.addAll(to.free()));
        Formula bound = arg(0);
        while (taken.contains(bound)) {
            bound = new Formula(Head.SYMBOL, List.of(), bound.isBool, bound.name() + "_");
        }
        inner.put(arg(0), bound);
        return map(arg -> arg.with(inner));
    }

    /** The same operation on other arguments. */
    Formula rebuilt(List<Formula> others) {
        if (others.equals(args)) {
            return this;
        }
        Formula first = others.get(0);
        Formula last = others.get(others.size() - 1);
        return switch (head) {
            case NUMBER, TRUE, FALSE, SYMBOL -> this;
            case ADD -> Arithmetic.plus(first, last);
            case SUBTRACT -> Arithmetic.minus(first, last);
            case MULTIPLY -> Arithmetic.times(first, last);
            case DIV -> Arithmetic.floorDiv(first, last);
            case MOD -> Arithmetic.floorMod(first, last);
            case EQUAL -> Logic.equal(first, last);
            case AT_MOST -> Logic.atMost(first, last);
            case LESS -> Logic.less(first, last);
            case NOT -> Logic.not(first);
            case AND -> Logic.and(others);
            case OR -> Logic.or(others);
            case ITE -> Logic.ite(first, others.get(1), last);
            case CALL ->
                called().equals(Opaque.XOR) && others.contains(Arithmetic.ZERO)
                        ? Arithmetic.plus(first, last)
                        : called().of(others);
            case EXISTS -> Logic.exists(List.of(first), last);
            case TOTAL -> new Total(kind(), first, others.get(1), others.get(2), others.get(3), last).formula();
        };
    }

    String sort() {
        return isBool ? "Bool" : "Int";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Formula that
                        && hash == that.hash
                        && head == that.head
                        && Objects.equals(label, that.label)
                        && args.equals(that.args));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    /** The formula in SMT-LIB 2. */
    @Override
    public String toString() {
        var text = new StringBuilder();
        write(text);
        return text.toString();
    }

    private void write(StringBuilder text) {
        if (head == Head.NUMBER) {
            text.append(number().signum() < 0 ? "(- " + number().negate() + ")" : number());
        } else if (head == Head.SYMBOL) {
            text.append(name());
        } else if (head == Head.EXISTS) {
            text.append("(exists ((")
                    .append(arg(0))
                    .append(' ')
                    .append(arg(0).sort())
                    .append(")) ");
            arg(1).write(text);
            text.append(')');
        } else {
            text.append(args.isEmpty() ? "" : "(")
                    .append(head == Head.CALL ? called().name() : head == Head.TOTAL ? kind().word : head.word);
            for (Formula arg : args) {
                arg.write(text.append(' '));
            }
            text.append(args.isEmpty() ? "" : ")");
        }
    }
}
