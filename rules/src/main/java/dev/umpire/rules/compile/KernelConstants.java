package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.Uses;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A kernel's fields for what is fixed in one game: its constants, and what is worked out from them when first needed. */
final class KernelConstants {
    private final ClassWriter out;
    private final List<Coding> codings;
    private final Set<Variable> fixed;
    private final boolean hasOneAxis;
    private final List<Expr> kept = new ArrayList<>();

    /** The slots of the locals that hold constant lists, and those of the lists whose slices are summed. */
    private final Map<String, Integer> lists = new HashMap<>();

    private final Set<Integer> summed = new TreeSet<>();

    KernelConstants(ClassWriter out, KernelPlan plan) {
        this.out = out;
        codings = plan.codings();
        hasOneAxis = plan.shape().plainAxes() == 1;
        fixed = codings.stream()
                .filter(coding -> coding.kind() == Coding.Kind.CONSTANT)
                .map(Coding::variable)
                .collect(Collectors.toSet());
    }

    /** Code that reads a variable from a {@code Question}. */
    static String read(String question, int slot, ValueType type) {
        return question + (type.isScalar() ? ".numbers[" : type.isFlat() ? ".rows[" : ".nested[") + slot + "]";
    }

    static String field(Coding coding) {
        return "fixed" + coding.slot();
    }

    /** A local with the value that a variable had in the question that began the game. */
    Operand load(Coding coding) {
        Operand value = out.local(coding.variable().type(), field(coding));
        lists.put(value.code(), coding.slot());
        return value;
    }

    /** Whether an expression uses constants alone, and costs more than a few instructions. */
    boolean isWorthKeeping(Expr expr) {
        return isCostly(expr) && fixed.containsAll(Uses.free(expr));
    }

    Operand kept(Expr expr) {
        int number = numberOf(expr);
        out.line("if (!hasKept" + number + ") keep" + number + "();");
        return out.local(expr.type(), "kept" + number);
    }

    /** The one int, if there is just one, on which a list drawn from a constant graph, grid or list depends. */
    Optional<Variable> keyOf(Expr expr) {
        if (!isCostly(expr)
                || !expr.type().isList()
                || hasOneAxis
                || (expr instanceof Expr.Apply apply && apply.op() == Op.SLICE)) {
            return Optional.empty();
        }
        Set<Variable> free = Uses.free(expr);
        boolean readsSequence = free.stream()
                .anyMatch(each -> fixed.contains(each) && each.type().isSequence());
        free.removeAll(fixed);
        return free.stream().findAny().filter(key -> readsSequence && free.size() == 1 && key.type() == ValueType.INT);
    }

    /** A list that has a {@link #keyOf key}, which is worked out once for each small value of that. */
    Operand kept(Expr expr, Operand key) {
        int number = numberOf(expr);
        Operand list = out.local(
                expr.type(), "(" + Operand.javaType(expr.type()) + ") kept" + number + ".get(" + key.code() + ")");
        out.line("if (" + list.code() + " == null) " + list.code() + " = keep" + number + "(" + key.code() + ");");
        return list;
    }

    /** Code for the {@code PrefixSums} of a list, if it is a constant. */
    Optional<String> prefixSums(Operand list) {
        Optional<Integer> slot = Optional.ofNullable(lists.get(list.code()));
        slot.ifPresent(summed::add);
        return slot.map(each -> "sums" + each);
    }

    /** Writes the fields and the methods that fill them, once all the code that uses them is written. */
    void finish() {
        var load = new StringBuilder();
        for (Coding coding : codings) {
            if (coding.kind() != Coding.Kind.NUMBERS && coding.kind() != Coding.Kind.WORD) {
                ValueType type = coding.variable().type();
                out.line(Operand.javaType(type) + " " + field(coding) + ";");
                load.append(field(coding) + " = " + Operand.fromNumber(read("game", coding.slot(), type), type));
                load.append(";\n");
            }
        }
        for (int number = 0; number < kept.size(); number++) {
            writeKeep(number, kept.get(number));
            load.append(
                    keyOf(kept.get(number)).isPresent()
                            ? "kept" + number + ".clear();"
                            : "hasKept" + number + " = false;");
        }
        for (int slot : summed) {
            out.line("PrefixSums sums" + slot + ";");
            load.append("sums" + slot + " = new PrefixSums(fixed" + slot + ", budget);\n");
        }
        out.line("protected void loadConstants() { " + load + "}");
    }

    private static boolean isCostly(Expr expr) {
        return expr instanceof Expr.Fold
                || (expr instanceof Expr.Call && !expr.type().isScalar())
                || (expr instanceof Expr.Apply apply
                        && (apply.op().isMetered() || apply.op() == Op.LIST || apply.op() == Op.BINOM));
    }

    private int numberOf(Expr expr) {
        for (int number = 0; number < kept.size(); number++) {
            if (kept.get(number) == expr) {
                return number;
            }
        }
        kept.add(expr);
        return kept.size() - 1;
    }

    private void writeKeep(int number, Expr expr) {
        var writer = new ExpressionWriter(out);
        String type = Operand.javaType(expr.type());
        Optional<Variable> key = keyOf(expr);
        out.line(
                key.isPresent()
                        ? "ListsByKey kept" + number + " = new ListsByKey();"
                        : type + " kept" + number + "; boolean hasKept" + number + ";");
        out.openMethod(type + " keep" + number + (key.isPresent() ? "(long key)" : "()"), expr.span());
        out.line("depth = 0;");
        key.ifPresent(variable -> writer.define(variable, new Operand("key", ValueType.INT)));
        for (Coding coding : codings) {
            if (coding.kind() == Coding.Kind.CONSTANT) {
                writer.define(coding.variable(), load(coding));
            }
        }
        Operand value = out.local(expr.type(), writer.value(expr).plain());
        out.line(
                key.isPresent()
                        ? "kept" + number + ".put(key, " + value.code() + ", " + value.boxed() + ".weight());"
                        : "kept" + number + " = " + value.code() + "; hasKept" + number + " = true;");
        out.line("return " + value.code() + ";");
        out.closeMethod();
    }
}
