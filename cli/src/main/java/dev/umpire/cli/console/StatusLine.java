package dev.umpire.cli.console;

import dev.umpire.rules.syntax.Span;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The last line of a terminal, which is redrawn to show progress. Whatever is printed wipes it first. */
final class StatusLine {
    /** It must fit the narrowest terminal in use, since a line that wraps cannot be wiped. */
    static final int WIDTH = 78;

    private final PrintStream terminal;
    private boolean isShown;
    private boolean isMidLine;

    StatusLine(OutputStream terminal) {
        this.terminal = new PrintStream(terminal, true, StandardCharsets.UTF_8);
    }

    /** Shows as much of the text as fits, unless a line of output is half printed. An empty text wipes the line. */
    synchronized void show(String text) {
        if (!isMidLine && (isShown || !text.isEmpty())) {
            var line = new StringBuilder();
            for (int each : text.replaceAll("\\p{Cc}", "").codePoints().toArray()) {
                if (Span.width(line + Character.toString(each)) > WIDTH) {
                    break;
                }
                line.appendCodePoint(each);
            }
            terminal.print("\r" + line + "\u001b[K");
            isShown = !text.isEmpty();
        }
    }

    /** A stream to the same terminal, whose output goes above this line. */
    OutputStream above(OutputStream stream) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                synchronized (StatusLine.this) {
                    show("");
                    out.write(bytes, offset, length);
                    isMidLine = length == 0 ? isMidLine : bytes[offset + length - 1] != '\n';
                }
            }
        };
    }
}
