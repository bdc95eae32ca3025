package dev.umpire.rules.compile;

import dev.umpire.bruteforce.indexed.Box;
import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.compile.SequenceView.Window;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.runtime.KernelPlan;
import dev.umpire.rules.runtime.Row;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.runtime.WordRanks;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes the way from a point's coordinates to the position variables, and from a move back to coordinates. */
final class CoordinateWriter {
    private final KernelExpressions writer;
    private final ClassWriter out;
    private final IntWriter ints;
    private final KernelPlan plan;

    /** The code of each coordinate of the point. */
    final List<String> point;

    /** By the name of each of the {@link #carried} values: its code after the move that was written last. */
    final Map<String, String> nextCarried;

    /** Defines the position variables. The turn is the last coordinate, unless it is a literal here. */
    CoordinateWriter(KernelExpressions writer, KernelPlan plan, List<Operand> coordinates) {
        this.writer = writer;
        this.plan = plan;
        out = writer.out;
        ints = writer.ints;
        nextCarried = carried(plan, out);
        point = coordinates.stream().map(Operand::code).toList();
        for (Coding coding : plan.codings()) {
            writer.define(coding.variable(), variable(coding, coordinates));
        }
        if (plan.shape().endsInTurn()) {
            writer.define(Variable.TURN, new Operand(point.get(point.size() - 1), ValueType.PLAYER));
        }
    }

    /**
     * What follows from the coordinates at some cost, and so is handed from each call of search to the next. It maps the name
     * of a local to code that works its value out.
     */
    static Map<String, String> carried(KernelPlan plan, ClassWriter out) {
        Map<String, String> carried = new TreeMap<>();
        plan.total().ifPresent(coding -> carried.put("total", "weights.at(x" + coding.axis() + ")"));
        plan.codings()
                .forEach(coding -> coding.ranks()
                        .ifPresent(ranks -> carried.put(
                                wordOf(coding),
                                out.object(ranks, WordRanks.class) + ".wordAt(x" + coding.axis() + ")")));
        return carried;
    }

    /** Code for the coordinate of a packed sequence. */
    static String coordinateOf(Coding coding, String word, ClassWriter out) {
        return coding.ranks()
                .map(ranks -> out.object(ranks, WordRanks.class) + ".rankOf(" + word + ")")
                .orElse(word);
    }

    /** The local that has a packed sequence. */
    private static String wordOf(Coding coding) {
        return (coding.ranks().isPresent() ? "word" : "x") + coding.axis();
    }

    /** The coordinates that a move leaves, given a value for each of its targets. */
    List<String> after(Move move, List<Expr> values) {
        List<String> next = new ArrayList<>(point);
        nextCarried.replaceAll((name, code) -> name);
        for (Coding coding : plan.codings()) {
            List<Integer> own = IntStream.range(0, values.size())
                    .filter(i -> move.targets().get(i).variable().equals(coding.variable()))
                    .boxed()
                    .toList();
            if (!own.isEmpty() && coding.kind() == Coding.Kind.TOTAL) {
                nextCarried.put("total", writer.value(values.get(own.get(0))).code());
            } else if (!own.isEmpty()) {
                List<String> changed = assign(
                        coding,
                        own.stream().map(move.targets()::get).toList(),
                        own.stream().map(values::get).toList());
                for (int i = 0; i < changed.size(); i++) {
                    next.set(coding.axis() + i, changed.get(i));
                }
            }
        }
        if (plan.total().isPresent()) {
            int mask = plan.total().get().axis();
            out.line("weights.step(" + point.get(mask) + ", " + next.get(mask) + ", " + nextCarried.get("total")
                    + " - total);");
        }
        if (plan.shape().endsInTurn() && !move.again()) {
            next.set(next.size() - 1, out.local("long", "1L - " + point.get(point.size() - 1)));
        }
        return next;
    }

    private List<String> assign(Coding coding, List<Move.Target> targets, List<Expr> values) {
        Operand old = writer.lookup(coding.variable());
        if (coding.code().isPresent()) {
            SequenceView view = writer.views.existing(old).orElseThrow();
            String word = new WordWriter(writer, coding, view).assign(targets, values);
            nextCarried.replace(wordOf(coding), word);
            return List.of(out.local("long", coordinateOf(coding, word, out)));
        }
        Operand value = writer.value(values.get(0));
        if (coding.kind() == Coding.Kind.WINDOW) {
            var window = (Window) writer.views.existing(value).orElseThrow();
            return List.of(window.end().code(), window.start().code());
        }
        if (!old.type().isTuple()) {
            return List.of(value.type() == ValueType.BOOL ? out.local("long", value.number()) : value.code());
        }
        return IntStream.range(0, old.parts().size())
                .mapToObj(i -> writer.part(value, i).code())
                .toList();
    }

    private Operand variable(Coding coding, List<Operand> coordinates) {
        ValueType type = coding.variable().type();
        int axis = coding.axis();
        return switch (coding.kind()) {
            case CONSTANT -> constant(coding);
            case NUMBERS -> {
                List<Operand> numbers = IntStream.range(axis, axis + type.width())
                        .mapToObj(each -> near(each, coordinates.get(each)))
                        .toList();
                yield type.isTuple()
                        ? Operand.tuple(numbers, type)
                        : type == ValueType.BOOL
                                ? out.local(type, Operand.fromNumber(point.get(axis), type))
                                : new Operand(point.get(axis), type);
            }
            case WINDOW -> {
                Operand array = writer.constants.load(coding);
                var inList = new Interval(0, Row.LONGEST);
                Operand end = ints.named(coordinates.get(axis), point.get(axis), inList);
                Operand start = ints.named(coordinates.get(axis + 1), point.get(axis + 1), inList);
                if (!ints.takesGap(writer.views.fixed(array, coding), end, 0) || !ints.takesGap(end, start, 0)) {
                    out.line("if (" + end.code() + " > " + array.length() + " || " + start.code() + " > " + end.code()
                            + ") throw noValue();");
                }
                Operand length = ints.sum(end, -1, start, inList);
                yield writer.views.operand(new Window(array, start, end, length), type);
            }
            case TOTAL -> new Operand("total", type);
            case WORD ->
                writer.views.operand(
                        writer.views.marked(coding.code().orElseThrow(), new Operand(wordOf(coding), ValueType.INT)),
                        type);
            case GRID -> writer.views.operand(grid(coding, new Operand(wordOf(coding), ValueType.INT)), type);
        };
    }

    private Operand constant(Coding coding) {
        ValueType type = coding.variable().type();
        if (type.isScalar() && coding.assumed().isSingle()) {
            return ints.literal(coding.assumed().low(), type);
        }
        Operand value = writer.constants.load(coding);
        if (type.isFlat()) {
            writer.views.fixed(value, coding);
        }
        return type == ValueType.INT ? ints.named(value, KernelConstants.field(coding), coding.assumed()) : value;
    }

    private PackedGrid grid(Coding coding, Operand word) {
        WordCode code = coding.code().orElseThrow();
        Operand sameShape = writer.constants.load(coding);
        Operand width = ints.of("(long) Coding.width(" + sameShape.code() + ")", coding.assumed());
        Operand height = ints.of("(long) " + sameShape.length(), 0, Row.LONGEST);
        return new PackedGrid(code, word, height, width, sameShape);
    }

    private Operand near(int axis, Operand coordinate) {
        return (plan.shape().nearAxes() >>> axis & 1) == 0
                ? coordinate
                : ints.named(coordinate, coordinate.code(), new Interval(-Box.NEAR, Box.NEAR));
    }
}
