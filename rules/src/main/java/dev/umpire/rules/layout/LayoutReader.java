package dev.umpire.rules.layout;

import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.play.Arena;
import dev.umpire.rules.runtime.EvaluationError;
import dev.umpire.rules.tree.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads a judge's input by a file's {@code layout}, and holds it against the limits. */
public final class LayoutReader {
    /**
     * A case with its bags sorted, as the rules see them.
     *
     * @param number its place in the input, from 1
     * @param line where it starts, from 1
     */
    public record Read(long number, int line, LayoutCase inputs) {}

    private final Layout layout;
    private final CaseState state;
    private final CaseReader cases;
    private final BatchLimits batch;

    /** The rules have a layout. */
    public LayoutReader(Arena arena) {
        layout = arena.rules().layout().orElseThrow();
        state = new CaseState(arena);
        cases = new CaseReader(state);
        batch = new BatchLimits(arena);
    }

    /** All the cases of an input. It throws as {@link #read(String, Consumer)} does. */
    public List<Read> read(String text) {
        List<Read> all = new ArrayList<>();
        read(text, all::add);
        return all;
    }

    /**
     * Passes on each case as soon as it is read. It spends the arena's budget.
     *
     * @throws MalformedInputException if the text breaks the layout or the limits
     * @throws InvalidGame if the layout cannot be run backwards
     */
    public void read(String text, Consumer<Read> action) {
        var tokens = new InputTokens(text);
        state.tokens = tokens;
        long announced = layout.framing() == Layout.Framing.CASES ? count(tokens) : 1;
        long number = 0;
        long[] totals = new long[layout.totals().size()];
        while (hasCase(tokens, number, announced)) {
            action.accept(readCase(tokens, ++number, announced, totals));
        }
        checkCount(tokens, number);
        if (!tokens.atEnd()) {
            String last = layout.framing() == Layout.Framing.UNTIL
                    ? "`" + layout.lastLine() + "`"
                    : number + (number == 1 ? " case" : " cases");
            tokens.word("");
            throw tokens.error("the input should end after " + last + ", but goes on with " + tokens.shown());
        }
    }

    private long count(InputTokens tokens) {
        long count = tokens.number("the number of cases");
        checkCount(tokens, count);
        tokens.endLine();
        return count;
    }

    private void checkCount(InputTokens tokens, long count) {
        if (!batch.allowsCount(count)) {
            throw tokens.error("the number of cases is " + count + ", which is not in "
                    + layout.count().map(range -> range.span().quoted()).orElse("`0..`"));
        }
    }

    private boolean hasCase(InputTokens tokens, long read, long announced) {
        return switch (layout.framing()) {
            case ONE, CASES -> read < announced;
            case EOF -> !tokens.atEnd();
            case UNTIL -> {
                if (tokens.atEnd()) {
                    throw tokens.error("the input ends without its last line, `" + layout.lastLine() + "`");
                }
                yield !tokens.acceptLine(layout.lastLine());
            }
        };
    }

    private Read readCase(InputTokens tokens, long number, long announced, long[] totals) {
        int line = tokens.nextLine();
        int before = tokens.position();
        try {
            LayoutCase inputs = cases.read(line);
            if (tokens.position() == before && layout.framing() != Layout.Framing.ONE) {
                throw tokens.error("the input holds nothing for it");
            }
            batch.add(inputs, totals).ifPresent(excess -> {
                throw tokens.error(line, excess);
            });
            return new Read(number, line, inputs);
        } catch (EvaluationError noValue) {
            throw inCase(
                    tokens.error(line, "the file cannot be evaluated on it: " + noValue.getMessage()),
                    number,
                    announced);
        } catch (MalformedInputException e) {
            throw inCase(e, number, announced);
        }
    }

    private MalformedInputException inCase(MalformedInputException e, long number, long announced) {
        String place = "case " + number + (layout.framing() == Layout.Framing.CASES ? " of " + announced : "");
        return layout.framing() == Layout.Framing.ONE
                ? e
                : new MalformedInputException(e.line(), place + ": " + e.getMessage());
    }
}
