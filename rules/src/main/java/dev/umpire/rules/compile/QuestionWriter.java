package dev.umpire.rules.compile;

import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.CompiledKernel;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes the methods of {@link CompiledKernel} that read a question: which point it is, and of which game. */
final class QuestionWriter {
    private final ClassWriter out;
    private final KernelPlan plan;

    /** The code of each coordinate. */
    private final List<String> point = new ArrayList<>();

    QuestionWriter(ClassWriter out, KernelPlan plan) {
        this.out = out;
        this.plan = plan;
        plan.codings().forEach(coding -> point.addAll(coordinates(coding)));
        if (plan.shape().endsInTurn()) {
            point.add("(long) question.turn");
        }
    }

    void write(TableWriter table) {
        out.line("public void locate(Question question, long[] point) {");
        IntStream.range(0, point.size()).forEach(axis -> out.line("point[" + axis + "] = " + point.get(axis) + ";"));
        out.line("}");
        firstChange();
        out.line("public boolean suits(Question question) {");
        plan.codings().stream().filter(coding -> !coding.assumed().isAny()).forEach(this::testAssumption);
        out.line("return true; }");
        if (plan.codings().stream()
                .allMatch(coding -> coding.kind() == Coding.Kind.CONSTANT || coding.kind() == Coding.Kind.NUMBERS)) {
            peek(table);
        }
    }

    private List<String> coordinates(Coding coding) {
        ValueType type = coding.variable().type();
        String given = read("question", coding);
        String packer = coding.code()
                .map(code -> out.object(code, WordCode.class) + ".pack(" + given)
                .orElse("");
        return switch (coding.kind()) {
            case CONSTANT, TOTAL -> List.of();
            case NUMBERS ->
                type.isScalar()
                        ? List.of(given)
                        : IntStream.range(0, type.width())
                                .mapToObj(part -> given + ".shared()[" + part + "]")
                                .toList();
            case WINDOW -> List.of("(long) " + given + ".length", "0L");
            case WORD -> List.of(CoordinateWriter.coordinateOf(coding, packer + ")", out));
            case GRID ->
                List.of(CoordinateWriter.coordinateOf(
                        coding, packer + ", (long) " + given + ".length(), (long) Coding.width(" + given + "))", out));
        };
    }

    private void firstChange() {
        out.line("public long firstChange(Question one, Question other) {");
        String answer = "return Long.MAX_VALUE;";
        for (Coding coding : plan.codings()) {
            ValueType type = coding.variable().type();
            String one = read("one", coding);
            String other = read("other", coding);
            boolean isFixed = coding.kind() == Coding.Kind.CONSTANT || coding.kind() == Coding.Kind.WINDOW;
            if (coding.kind() == Coding.Kind.WINDOW && coding.axis() == 0) {
                // A window's value follows from its elements alone, so those that end before the first change keep
                // theirs.
                answer = "int at = " + one + " == " + other + " ? -1 : java.util.Arrays.mismatch(" + one + ", " + other
                        + ");" + " return at < 0 ? Long.MAX_VALUE : at + 1L;";
            } else if (coding.kind() == Coding.Kind.GRID) {
                differsIf(one + ".length() != " + other + ".length() || Coding.width(" + one + ") != Coding.width("
                        + other + ")");
            } else if (isFixed && type.isScalar()) {
                differsIf(one + " != " + other);
            } else if (isFixed) {
                differsIf(
                        type.isFlat()
                                ? "!java.util.Arrays.equals(" + one + ", " + other + ")"
                                : one + " != " + other + " && !" + one + ".equals(" + other + ")");
            }
        }
        out.line(answer + " }");
    }

    private void differsIf(String test) {
        out.line("if (" + test + ") return Long.MIN_VALUE;");
    }

    private void testAssumption(Coding coding) {
        String given = read("question", coding);
        String number = out.local(
                "long",
                coding.kind() == Coding.Kind.GRID
                        ? "(long) Coding.width(" + given + ")"
                        : coding.variable().type().isFlat() ? "Coding.reach(" + given + ")" : given);
        out.line("if (" + number + " < " + Operand.literal(coding.assumed().low()) + " || " + number + " > "
                + Operand.literal(coding.assumed().high()) + ") return false;");
    }

    private void peek(TableWriter table) {
        out.line("public long peek(Question question) { long work = 0L;");
        plan.codings().stream()
                .filter(coding -> coding.kind() == Coding.Kind.CONSTANT)
                .forEach(coding -> differsIf(read("question", coding) + " != " + read("game", coding)));
        List<String> names = point.stream().map(code -> out.local("long", code)).toList();
        differsIf(table.isOutside(names, List.of()));
        String value = table.read(out.local("long", table.indexOf(names)));
        out.line("return " + value + " == "
                + Operand.literal(plan.shape().type().unknown()) + " ? Long.MIN_VALUE : " + value + "; }");
    }

    private static String read(String question, Coding coding) {
        return KernelConstants.read(question, coding.slot(), coding.variable().type());
    }
}
