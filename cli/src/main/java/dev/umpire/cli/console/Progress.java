package dev.umpire.cli.console;

import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar, or a stand-in that shows nothing. Any thread may advance it. Closing it wipes its line. */
public final class Progress implements AutoCloseable {
    private static final int WIDTH = 78;
    private static final int MILLIS_BETWEEN_FRAMES = 200;

    private final @Nullable ProgressBar bar;
    private final @Nullable Line line;

    private Progress(@Nullable ProgressBar bar, @Nullable Line line) {
        this.bar = bar;
        this.line = line;
    }

    static Progress hidden() {
        return new Progress(null, null);
    }

    static Progress shown(String task, long total, PrintWriter terminal) {
        var line = new Line(terminal);
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(MILLIS_BETWEEN_FRAMES)
                .continuousUpdate()
                .setConsumer(line)
                .build();
        return new Progress(bar, line);
    }

    /** This many more steps are done. */
    public void advance(long steps) {
        if (bar != null) {
            bar.stepBy(steps);
        }
    }

    /** Takes the bar off the screen while a result is printed, and then counts its steps as done. */
    public void after(long steps, Runnable print) {
        if (line == null) {
            print.run();
        } else {
            line.wipeFor(print);
        }
        advance(steps);
    }

    /** Says beside the bar what is being worked on. */
    public void note(String text) {
        if (bar != null) {
            bar.setExtraMessage(text);
        }
    }

    @Override
    public void close() {
        if (bar != null && line != null) {
            bar.close();
            // The bar leaves this to its own thread, which may come to it after the results are printed.
            line.close();
        }
    }

    /** Redraws one line. The library's own consumer would start a native terminal probe and warn when that fails. */
    private static final class Line implements ProgressBarConsumer {
        private final PrintWriter terminal;
        private boolean closed;

        Line(PrintWriter terminal) {
            this.terminal = terminal;
        }

        @Override
        public int getMaxRenderedLength() {
            return WIDTH;
        }

        @Override
        public synchronized void accept(String frame) {
            if (!closed) {
                terminal.print("\r" + frame + "\u001b[K");
                terminal.flush();
            }
        }

        synchronized void wipeFor(Runnable print) {
            accept("");
            print.run();
        }

        @Override
        public synchronized void close() {
            accept("");
            closed = true;
        }
    }
}
