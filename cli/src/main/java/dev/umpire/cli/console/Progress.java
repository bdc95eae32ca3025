package dev.umpire.cli.console;

import dev.umpire.rules.Activity;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar or line, or a stand-in that shows nothing. Any thread may advance it. Closing it wipes its line. */
public final class Progress implements AutoCloseable {

    private static final int MILLIS_BETWEEN_FRAMES = 200;

    private final @Nullable ProgressBar bar;
    private final Runnable wipe;

    private Progress(@Nullable ProgressBar bar, Runnable wipe) {
        this.bar = bar;
        this.wipe = wipe;
    }

    static Progress hidden() {
        return new Progress(null, () -> {});
    }

    /** The seconds that have passed, and what the activity is at. Quick work is done before the first frame. */
    static Progress following(Activity activity, StatusLine line) {
        var frames = new Frames(line);
        long start = System.nanoTime();
        var timer = new Timer("progress", true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        frames.accept(TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s  "
                                + activity.describe());
                    }
                },
                MILLIS_BETWEEN_FRAMES,
                MILLIS_BETWEEN_FRAMES);
        return new Progress(null, () -> {
            timer.cancel();
            frames.close();
        });
    }

    static Progress bar(String task, long total, StatusLine line) {
        var frames = new Frames(line);
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(MILLIS_BETWEEN_FRAMES)
                .continuousUpdate()
                .setConsumer(frames)
                .build();
        return new Progress(bar, () -> {
            bar.close();
            // The bar leaves this to its own thread, which may come to it after the results are printed.
            frames.close();
        });
    }

    /** This many more steps are done. */
    public void advance(long steps) {
        if (bar != null) {
            bar.stepBy(steps);
        }
    }

    /** Says beside the bar what is being worked on. */
    public void note(String text) {
        if (bar != null) {
            bar.setExtraMessage(text);
        }
    }

    @Override
    public void close() {
        wipe.run();
    }

    /** The library's own consumer would start a native terminal probe, and warn when that fails. */
    private static final class Frames implements ProgressBarConsumer {
        private final StatusLine line;
        private boolean closed;

        Frames(StatusLine line) {
            this.line = line;
        }

        @Override
        public int getMaxRenderedLength() {
            return StatusLine.WIDTH;
        }

        @Override
        public synchronized void accept(String frame) {
            if (!closed) {
                line.show(frame);
            }
        }

        @Override
        public synchronized void close() {
            accept("");
            closed = true;
        }
    }
}
