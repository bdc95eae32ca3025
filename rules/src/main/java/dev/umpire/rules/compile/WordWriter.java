package dev.umpire.rules.compile;

import dev.umpire.rules.compile.SequenceView.Packed;
import dev.umpire.rules.compile.SequenceView.PackedGrid;
import dev.umpire.rules.runtime.Coding;
import dev.umpire.rules.runtime.WordCode;
import dev.umpire.rules.tree.Expr;
import dev.umpire.rules.tree.Move;
import dev.umpire.rules.tree.Op;
import dev.umpire.rules.tree.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes what a move makes of a sequence or grid that is packed in a word, by shifts and masks where it can. */
final class WordWriter {
    private final KernelExpressions writer;
    private final ClassWriter out;
    private final ViewWriter views;
    private final Coding coding;
    private final WordCode code;
    private final SequenceView old;

    WordWriter(KernelExpressions writer, Coding coding, SequenceView old) {
        this.writer = writer;
        this.coding = coding;
        this.old = old;
        out = writer.out;
        views = writer.views;
        code = coding.code().orElseThrow();
    }

    /** The new word. There is one target for the whole variable, or else each is a single element. */
    String assign(List<Move.Target> targets, List<Expr> values) {
        String word = !targets.get(0).indices().isEmpty()
                ? changeElements(targets, values)
                : old instanceof PackedGrid grid ? wholeGrid(grid, values.get(0)) : wholeSequence(values.get(0));
        return coding.variable().isBag() ? out.local("long", sorted(word)) : word;
    }

    private String changeElements(List<Move.Target> targets, List<Expr> values) {
        String word = out.local("long", (old instanceof PackedGrid grid ? grid.word() : ((Packed) old).word()).code());
        List<String> shifts = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            String shift = shift(writer.values(targets.get(i).indices()));
            shifts.forEach(other -> out.line("if (" + other + " == " + shift + ") throw noValue();"));
            shifts.add(shift);
            set(word, shift, views.encode(code, writer.value(values.get(i))));
        }
        return word;
    }

    private String shift(List<Operand> indices) {
        String place = views.place(indices.get(0), old.length()).code();
        if (old instanceof PackedGrid grid) {
            place += " * " + grid.width().code() + " + "
                    + views.place(indices.get(1), grid.width()).code();
        }
        return out.local("int", "(int) (" + place + ") * " + code.bits());
    }

    private void set(String word, String shift, String bits) {
        out.line(word + " = " + word + " & ~(" + code.mask() + "L << " + shift + ") | " + bits + " << " + shift + ";");
    }

    private String wholeGrid(PackedGrid grid, Expr value) {
        if (value instanceof Expr.Apply put && put.op() == Op.PUT_CELLS) {
            String word = out.local("long", wholeGrid(grid, put.args().get(0)));
            String bits = views.encode(code, writer.value(put.args().get(2)));
            writer.lists.each(put.args().get(1), place -> {
                Operand pair = writer.value(place);
                set(word, shift(List.of(writer.part(pair, 0), writer.part(pair, 1))), bits);
            });
            return word;
        }
        Operand given = writer.value(value);
        return views.existing(given).orElse(null) == grid
                ? grid.word().code()
                : out.local(
                        "long",
                        views.linked(code) + ".pack(" + given.code() + ", "
                                + grid.length().code() + ", " + grid.width().code() + ")");
    }

    private String wholeSequence(Expr value) {
        if (value instanceof Expr.Apply apply && apply.op() == Op.SORTED && !code.isText()) {
            return out.local("long", sorted(wholeSequence(apply.args().get(0))));
        }
        String word = out.local("long", "0L");
        String size = out.local("long", "0L");
        append(value, word, size);
        return out.local("long", "WordCode.marked(" + word + ", " + size + ")");
    }

    /** Bits that go past the word's end do no harm, since the size is checked last. */
    private void append(Expr expr, String word, String size) {
        Op op = expr instanceof Expr.Apply apply && expr.type().isFlat() ? apply.op() : Op.FAIL;
        if (op == Op.LIST || op == Op.CONCAT) {
            ((Expr.Apply) expr).args().forEach(piece -> append(piece, word, size));
        } else if (op == Op.IF) {
            writer.choose((Expr.Apply) expr, branch -> append(branch, word, size));
        } else if (op == Op.WITHOUT) {
            List<Operand> args = writer.values(((Expr.Apply) expr).args());
            Packed whole = packed(args.get(0));
            Operand place = views.place(args.get(1), whole.length());
            Operand next = writer.ints.of(place.code() + " + 1L", 0, WordCode.ROOM + 1);
            append((Packed) views.slice(whole, writer.ints.literal(0), place), word, size);
            append((Packed) views.slice(whole, next, whole.length()), word, size);
        } else if (expr instanceof Expr.Fold fold && expr.type().isFlat()) {
            writer.loops.clauses(fold.clauses(), List.of(fold.element()), () -> append(fold.element(), word, size));
        } else {
            Operand value = writer.value(expr);
            if (value.isCharacter() || value.type() == ValueType.INT) {
                append(views.encode(code, value), code.bits() + "L", word, size);
            } else {
                append(packed(value), word, size);
            }
        }
    }

    private void append(Packed piece, String word, String size) {
        String bits = out.local("long", piece.length().code() + " * " + code.bits());
        append("(" + piece.word().code() + " & (1L << " + bits + ") - 1L)", bits, word, size);
    }

    private void append(String bits, String count, String word, String size) {
        out.line(word + " |= " + bits + " << " + size + "; " + size + " += " + count + ";");
    }

    private Packed packed(Operand sequence) {
        Optional<SequenceView> view = views.existing(sequence);
        return view.orElse(null) instanceof Packed packed && packed.code() == code
                ? packed
                : views.marked(code, out.local(ValueType.INT, views.linked(code) + ".pack(" + sequence.plain() + ")"));
    }

    private String sorted(String word) {
        out.line("work += 6L;");
        return "WordCode.sorted(" + word + ", " + code.bits() + ")";
    }
}
