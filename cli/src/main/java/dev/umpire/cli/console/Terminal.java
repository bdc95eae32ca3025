package dev.umpire.cli.console;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * What the output streams are attached to.
 *
 * @param out whether standard output is a terminal
 * @param err whether standard error is
 * @param colour whether the user allows colour on a terminal
 */
public record Terminal(boolean out, boolean err, boolean colour) {
    /** Files or pipes. */
    public static final Terminal NONE = new Terminal(false, false, false);

    /** The streams of this process. */
    public static Terminal detect() {
        return of(isTerminal(1), isTerminal(2), System.getenv());
    }

    public static Terminal of(boolean out, boolean err, Map<String, String> environment) {
        if ("dumb".equals(environment.get("TERM"))) {
            return NONE;
        }
        return new Terminal(out, err, environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    private static boolean isTerminal(int descriptor) {
        try {
            // Linux can tell the streams apart, which Java's console cannot.
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty") || device.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return hasInteractiveConsole();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Null is how JDK 17 and 25 say "no terminal".
    private static boolean hasInteractiveConsole() {
        java.io.Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            // JDK 22 to 24 hand out a console even for pipes, and add this method to tell.
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJdk22) {
            return true;
        }
    }
}
