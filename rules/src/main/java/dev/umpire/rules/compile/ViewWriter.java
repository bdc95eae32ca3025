package dev.umpire.rules.compile;

import dev.umpire.rules.compile.SequenceView.Packed;
import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.compile.SequenceView.Window;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.Interval;
import dev.umpire.rules.runtime.Row;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes lengths, elements and slices of {@link SequenceView}s. A view's operand is code that builds the sequence, so
 * an operation that knows nothing of views still works on one.
 */
final class ViewWriter {
    private record PackedElement(WordCode code, String bits) {}

    private static final Interval WITHIN_A_LIST = new Interval(0, Row.LONGEST);

    private final ClassWriter out;
    private final IntWriter ints;

    // By the code of an operand.
    private final Map<String, SequenceView> views = new HashMap<>();
    private final Map<String, PackedElement> elements = new HashMap<>();
    private final Map<String, Operand> lengths = new HashMap<>();
    private final Map<String, Interval> totals = new HashMap<>();

    ViewWriter(ClassWriter out, IntWriter ints) {
        this.out = out;
        this.ints = ints;
    }

    Operand operand(SequenceView view, ValueType type) {
        String length = view.length().code();
        String code;
        if (view instanceof Window window) {
            code = "slice(" + window.array().code() + ", " + window.start().code() + ", " + length + ")";
        } else if (view instanceof PackedGrid grid) {
            code = "unpack(" + linked(grid.code()) + ", " + grid.word().code() + ", " + length + ", "
                    + grid.width().code() + ")";
        } else {
            var packed = (Packed) view;
            code = "unpack(" + linked(packed.code()) + ", " + packed.word().code() + ", " + length + ")";
        }
        views.put(code, view);
        return new Operand(code, type);
    }

    Optional<SequenceView> existing(Operand sequence) {
        return Optional.ofNullable(views.get(sequence.code()));
    }

    /** Any flat sequence has a view. */
    Optional<SequenceView> of(Operand sequence) {
        if (views.containsKey(sequence.code()) || !sequence.type().isFlat()) {
            return existing(sequence);
        }
        Operand array = sequence.isCharacter() ? out.local(sequence.type(), sequence.plain()) : sequence;
        Operand length = lengths.containsKey(array.code())
                ? lengths.get(array.code())
                : ints.of("(long) " + array.length(), 0, Row.LONGEST);
        return Optional.of(new Window(array, ints.literal(0), length, length));
    }

    /** Notes that an array is the one that a game has for this coding, and returns its length. */
    Operand fixed(Operand array, Coding coding) {
        String field = KernelConstants.field(coding);
        if (!coding.assumed().isAny()) {
            totals.put(
                    array.code(),
                    new Interval(-coding.assumed().high(), coding.assumed().high()));
        }
        Operand length = ints.named(
                out.local(ValueType.INT, "(long) " + array.length()),
                "(long) " + field + ".length",
                new Interval(0, Row.LONGEST));
        lengths.put(array.code(), length);
        return length;
    }

    /** Where the sum of any of an array's elements lies. */
    Interval totals(Operand array) {
        return totals.getOrDefault(array.code(), Interval.ANY);
    }

    /** A word with its mark. */
    Packed marked(WordCode code, Operand word) {
        return new Packed(
                code,
                word,
                ints.of(
                        "(long) (WordCode.size(" + word.code() + ") / " + code.bits() + ")",
                        0,
                        WordCode.ROOM / code.bits()));
    }

    /** An index counted from the start, checked to be within the length. */
    Operand place(Operand index, Operand length) {
        Interval range = ints.range(index);
        if (range.isWithin(0, ints.range(length).low() - 1)) {
            return index;
        }
        var inside = new Interval(0, Math.max(0, ints.range(length).high() - 1));
        if (range.isWithin(-Row.LONGEST, -1) && reachesBack(length, index)) {
            return ints.sum(length, 1, index, inside);
        }
        if (range.high() >= 0 && ints.takesGap(length, index, 1) && ints.takesGap(index, ints.literal(0), 0)) {
            return ints.narrowed(index, inside);
        }
        String at = out.local("long", index.code());
        String outside = "(" + at + " | (" + length.code() + " - 1L - " + at + ")) < 0L";
        out.line(range.high() < 0 ? at + " += " + length.code() + ";" : "");
        out.line("if (" + outside + ") {");
        if (range.low() < 0 && range.high() >= 0) {
            out.line("if (" + at + " < 0L) " + at + " += " + length.code() + "; if (" + outside + ")");
        }
        out.line("throw noValue(); }");
        return ints.of(at, inside);
    }

    /** The element at a {@link #place}. */
    Operand element(SequenceView view, Operand place, ValueType type) {
        if (view instanceof PackedGrid grid) {
            Operand first = ints.of(place.code() + " * " + grid.width().code(), 0, WordCode.ROOM);
            return operand(new Packed(grid.code(), from(grid.code(), grid.word(), first), grid.width()), type);
        }
        Operand number;
        if (view instanceof Packed packed) {
            number = decode(packed.code(), from(packed.code(), packed.word(), place));
        } else {
            var window = (Window) view;
            number = ints.of(
                    window.array().code() + "[" + ints.asInt(ints.sum(window.start(), 1, place, WITHIN_A_LIST)) + "]",
                    totals(window.array()));
        }
        return type == ValueType.TEXT ? Operand.character(number.code()) : number;
    }

    /** The view is flat, and the bounds are as a file writes them. */
    SequenceView slice(SequenceView view, Operand from, Operand to) {
        Operand start = bound(from, view.length());
        Operand end = bound(to, view.length());
        boolean keepsStart = ints.range(start).isWithin(0, 0);
        boolean keepsEnd = end.equals(view.length());
        long longest = ints.range(view.length()).high();
        Operand length = keepsStart || keepsEnd || ints.takesGap(end, start, 0)
                ? ints.sum(end, -1, start, new Interval(0, longest))
                : ints.of("Math.max(0L, " + end.code() + " - " + start.code() + ")", 0, longest);
        if (view instanceof Packed packed) {
            return new Packed(packed.code(), from(packed.code(), packed.word(), start), length);
        }
        // An end that keeps its code is a coordinate that needs no test.
        var window = (Window) view;
        Operand first = keepsStart ? window.start() : ints.sum(window.start(), 1, start, WITHIN_A_LIST);
        Operand last = keepsEnd ? window.end() : ints.sum(first, 1, length, WITHIN_A_LIST);
        return new Window(window.array(), first, last, length);
    }

    /** The test of two elements for equality, if it can be made without decoding them. */
    Optional<String> areEqual(Operand a, Operand b) {
        PackedElement left = elements.get(a.code());
        PackedElement right = elements.get(b.code());
        if (left == null) {
            return right == null ? Optional.empty() : areEqual(b, a);
        }
        if (right != null && right.code() == left.code()) {
            return Optional.of(left.bits() + " == " + right.bits());
        }
        return ints.range(b).isSingle()
                ? Optional.of(left.bits() + " == "
                        + Operand.literal(left.code().find(ints.range(b).low())))
                : Optional.empty();
    }

    /** The bits of an int, or of a text that must be one character. */
    String encode(WordCode code, Operand element) {
        PackedElement known = elements.get(element.code());
        if (known != null && known.code() == code) {
            return known.bits();
        }
        Interval range = ints.range(element);
        if (range.isSingle() && code.find(range.low()) >= 0) {
            return Operand.literal(code.find(range.low()));
        }
        if (code.isText()) {
            String letter = element.isCharacter() ? element.code() : "Sequences.only(" + element.code() + ", 0)";
            return out.local("long", linked(code) + ".encode(" + letter + ")");
        }
        String bits = out.local("long", element.code() + " - " + Operand.literal(code.least()));
        out.line("if ((" + bits + " | " + (code.radix() - 1) + "L - " + bits + ") < 0L) throw outgrown("
                + element.code() + ");");
        return bits;
    }

    String linked(WordCode code) {
        return out.object(code, WordCode.class);
    }

    private Operand decode(WordCode code, Operand word) {
        String bits = out.local("long", word.code() + " & " + code.mask() + "L");
        long first = code.decode(0);
        long last = code.decode(code.radix() - 1);
        Operand number = ints.within(
                out.local(
                        ValueType.INT,
                        last - first < code.radix() ? bits + " + " + Operand.literal(first) : letter(code, bits)),
                new Interval(first, last));
        elements.put(number.code(), new PackedElement(code, bits));
        return number;
    }

    /** A few letters fit in a literal, and then the JIT compiler drops a decoding that nothing uses. */
    private String letter(WordCode code, String bits) {
        long[] letters = code.letters();
        if (letters.length > Long.BYTES || letters[letters.length - 1] > 0xff) {
            return linked(code) + ".decode(" + bits + ")";
        }
        long table = 0;
        for (int i = 0; i < letters.length; i++) {
            table |= letters[i] << (8 * i);
        }
        return Operand.literal(table) + " >>> 8 * (int) " + bits + " & 255L";
    }

    private Operand from(WordCode code, Operand word, Operand place) {
        return out.local(ValueType.INT, word.code() + " >>> (int) " + place.code() + " * " + code.bits());
    }

    private Operand bound(Operand given, Operand length) {
        Interval range = ints.range(given);
        if (range.low() >= ints.range(length).high()) {
            return length;
        }
        if (range.isWithin(0, 0)) {
            return given;
        }
        var inside = new Interval(0, ints.range(length).high());
        if (range.high() > 0 && ints.takesGap(length, given, 0) && ints.takesGap(given, ints.literal(0), 0)) {
            return ints.narrowed(given, new Interval(Math.max(0, range.low()), Math.min(range.high(), inside.high())));
        }
        if (range.isWithin(-Row.LONGEST, -1) && reachesBack(length, given)) {
            return ints.sum(length, 1, given, inside);
        }
        // Written out, since Math.min and Math.max of longs are branches whose profile the whole program shares.
        String at = out.local("long", given.code());
        String most = length.code();
        out.line(range.high() < 0 ? "" : "if (" + at + " > " + most + ") " + at + " = " + most + ";");
        out.line(
                range.low() >= 0
                        ? ""
                        : "if (" + at + " < 0L) { " + at + " += " + most + "; if (" + at + " < 0L) " + at + " = 0L; }");
        return ints.of(at, 0, ints.range(length).high());
    }

    /** Whether the code may take it that a negative index stays within the length. */
    private boolean reachesBack(Operand length, Operand index) {
        return ints.takesGap(length, ints.apply(Op.NEGATE, List.of(index)).orElseThrow(), 0);
    }
}
