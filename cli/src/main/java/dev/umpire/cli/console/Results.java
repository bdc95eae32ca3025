package dev.umpire.cli.console;

import dev.umpire.bruteforce.StopSignal;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Standard output that stops the command when a write fails, where a {@code PrintWriter} alone would carry on. */
public final class Results extends FilterOutputStream {
    /** The results could not be written. */
    public static final class LostException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final IOException failure;

        LostException(IOException failure) {
            super(failure.getMessage(), failure);
            this.failure = failure;
        }

        /** Whether the reader has gone away, as {@code head} does. */
        public boolean isClosedPipe() {
            // Java reports this only in a message in the system's language, so break a pipe to learn the words.
            try {
                Pipe pipe = Pipe.open();
                pipe.source().close();
                try (var sink = pipe.sink()) {
                    sink.write(ByteBuffer.allocate(1));
                }
                return false;
            } catch (IOException broken) {
                return Objects.equals(broken.getMessage(), failure.getMessage());
            }
        }
    }

    private final StopSignal stop;

    Results(OutputStream out, StopSignal stop) {
        super(out);
        this.stop = stop;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            lose(e);
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            lose(e);
        }
    }

    /** Ctrl-C also ends the reader of a pipe, as in {@code | tee log}, and the reports must still be written. */
    private void lose(IOException failure) {
        var lost = new LostException(failure);
        if (stop.reason().isEmpty() || !lost.isClosedPipe()) {
            throw lost;
        }
    }
}
