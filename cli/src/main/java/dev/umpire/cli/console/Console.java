package dev.umpire.cli.console;

import dev.umpire.bruteforce.StopSignal;
import dev.umpire.rules.Activity;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The streams of one run. Text is UTF-8 whatever the locale. */
public final class Console {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private final StatusLine status;
    private final StopSignal stop = new StopSignal();

    public Console(InputStream in, OutputStream out, OutputStream err, Terminal terminal) {
        this.in = in;
        status = new StatusLine(err);
        var results = new Results(terminal.out() ? status.above(out) : out, stop);
        this.out = new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(results, StandardCharsets.UTF_8)), terminal.out());
        this.err = new PrintWriter(new OutputStreamWriter(status.above(err), StandardCharsets.UTF_8), true);
        this.terminal = terminal;
    }

    /** What stops this run: Ctrl-C, or a timeout. */
    public StopSignal stop() {
        return stop;
    }

    public InputStream in() {
        return in;
    }

    /** For results. It is flushed at each line on a terminal, and otherwise when the command ends. */
    public PrintWriter out() {
        return out;
    }

    /** For errors and warnings. It is flushed at each line. */
    public PrintWriter err() {
        return err;
    }

    /** Whether standard output is a terminal. */
    public boolean isTerminal() {
        return terminal.out();
    }

    /** Whether standard output may be coloured. */
    public boolean hasColour() {
        return terminal.out() && terminal.colour();
    }

    /** Text for standard output, coloured if it may be. Pad it first: the codes count towards its length. */
    public String paint(Colour colour, String text) {
        return hasColour() ? colour.around(text) : text;
    }

    /** A bar on standard error for {@code total} steps of work; it shows nothing unless that is a terminal. */
    public Progress progress(String task, long total) {
        return terminal.err() ? Progress.bar(task, total, status) : Progress.hidden();
    }

    /** A line on standard error that says what an activity is at; it shows nothing unless that is a terminal. */
    public Progress progress(Activity activity) {
        return terminal.err() ? Progress.following(activity, status) : Progress.hidden();
    }
}
