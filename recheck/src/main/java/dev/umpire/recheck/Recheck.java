package dev.umpire.recheck;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NoSuchElementException;
import java.util.Objects;

/** Rechecks the files named. The exit code is 0 if every obligation holds, 1 if one does not, and 2 for a bad file. */
public final class Recheck {
    private Recheck() {}

    public static void main(String[] files) {
        int confirmed = 0;
        int failed = 0;
        for (String file : files) {
            try {
                var check = new CertificateCheck(Files.readString(Path.of(file), StandardCharsets.UTF_8));
                if (check.confirmed() == 0 && check.failure().isEmpty()) {
                    throw new IllegalArgumentException("it has no obligation");
                }
                check.failure().ifPresent(statement -> System.out.println("FAILED  " + file + ": " + statement));
                confirmed += check.confirmed();
                failed += check.failure().isPresent() ? 1 : 0;
            } catch (IOException | IllegalArgumentException | NoSuchElementException | IndexOutOfBoundsException e) {
                System.err.println("recheck: cannot read " + file + " as a certificate: "
                        + Objects.requireNonNullElse(e.getMessage(), "a word is missing or out of place"));
                System.exit(2);
            }
        }
        System.out.println(
                "automata: " + files.length + "; obligations: " + confirmed + " empty, " + failed + " failed");
        System.exit(failed == 0 ? 0 : 1);
    }
}
