package dev.umpire.judge.program;

import java.nio.charset.StandardCharsets;
import java.time.Duration;

/**
 * How one run of a program ended.
 *
 * @param status as a shell reports it: 128 plus the number of a signal that ended it
 * @param output standard output, one char a byte, up to the limit
 * @param errors the end of standard error
 * @param ownTime the time less its waits for a processor, as last sampled; zero for a run of under a tenth of a second
 */
public record Execution(Exit ending, int status, String output, String errors, Duration elapsed, Duration ownTime) {
    /** What ended it. */
    public enum Exit {
        EXITED,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT
    }

    /** Its own time, or nothing for a run so short that the figure says more of the machine than of the program. */
    public Duration chargedTime() {
        return ownTime.toMillis() < 75 ? Duration.ZERO : ownTime;
    }

    boolean succeeded() {
        return ending == Exit.EXITED && status == 0;
    }

    /** A status other than 0, in words. */
    public String statusInWords() {
        return switch (status - 128) {
            case 4 -> "killed by SIGILL";
            case 6 -> "killed by SIGABRT";
            case 8 -> "killed by SIGFPE";
            case 9 -> "killed by SIGKILL";
            case 11 -> "killed by SIGSEGV";
            default -> "exit status " + status;
        };
    }

    /** Standard output as text. A byte that is not UTF-8 becomes U+FFFD. */
    public String outputText() {
        return new String(output.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
}
