package dev.umpire.rules.runtime;

import dev.umpire.rules.Diagnostic;
import dev.umpire.rules.Value;
import dev.umpire.rules.syntax.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An expression has no value: a zero divisor, an overflow, a bad index. It gathers the variables' values on its way out. */
public final class EvaluationError extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_VALUES = 12;
    private static final int LONGEST_VALUE = 80;

    private final int site;
    private transient @Nullable Span span;
    private final transient Map<String, Value> values = new LinkedHashMap<>();
    private String position = "";

    /** An error at one of a compiled unit's numbered places. */
    EvaluationError(int site, String cause) {
        super(cause, null, false, false);
        this.site = site;
    }

    public EvaluationError(Span span, String cause) {
        this(0, cause);
        this.span = span;
    }

    /** Turns the site into a span, in the unit that threw. */
    EvaluationError locate(List<Span> sites) {
        if (span == null) {
            span = sites.get(site);
        }
        return this;
    }

    /** Notes a variable that was in scope. Inner ones come first, and hide outer ones of their name. */
    public EvaluationError with(String name, Value value) {
        if (values.size() < MOST_VALUES) {
            values.putIfAbsent(name, value);
        }
        return this;
    }

    /** Notes the position whose moves were being listed. */
    public EvaluationError inPosition(String words) {
        position = words;
        return this;
    }

    /** As a user sees it, after words that say which case or sample was being tried, if any. */
    public Diagnostic diagnostic(String during) {
        List<String> named = new ArrayList<>();
        values.forEach((name, value) -> named.add(0, name + " = " + brief(value)));
        String cause = getMessage()
                + (named.isEmpty() ? "" : "\n  with " + String.join(", ", named))
                + (position.isEmpty() ? "" : "\n  in the position " + position)
                + (during.isEmpty() ? "" : "\n  " + during);
        return Objects.requireNonNull(span).error(cause).diagnostics().get(0);
    }

    /** A value for a message, cut short if it is long. */
    public static String brief(Value value) {
        if (value.weight() <= LONGEST_VALUE) {
            return value.toString();
        }
        if (value.isFlat()) {
            return Value.sharing(value.type(), Arrays.copyOf(value.shared(), LONGEST_VALUE / 4)) + "... ("
                    + value.length() + " long)";
        }
        var shown = new StringJoiner(", ", value.isTuple() ? "(" : "[", value.isTuple() ? ")" : "]");
        int count = 0;
        while (count < value.length() && shown.length() < LONGEST_VALUE) {
            shown.add(brief(value.at(count++)));
        }
        return shown + (count < value.length() ? "... (" + value.length() + " long)" : "");
    }
}
