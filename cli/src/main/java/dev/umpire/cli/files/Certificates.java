package dev.umpire.cli.files;

import dev.umpire.verifier.Verdict;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes each proof's certificate as {@code GAME.CLAIM.smt2}, or {@code GAME.READING.CLAIM.smt2}; that of an automaton ends in {@code .automata}. */
public final class Certificates {
    private static final int LONGEST_PART = 60;

    private Certificates() {}

    public static void write(String folder, List<GameReport> reports) {
        Path path = GameFiles.path(folder);

        Set<String> taken = new HashSet<>();
        for (GameReport report : reports) {
            String game = safe(report.file().replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.game$", ""));
            for (ClaimResult claim : report.claims()) {
                if (claim.verdict() instanceof Verdict.Proved proved
                        && proved.certificate().or(proved::automata).isPresent()) {
                    String stem =
                            game + (report.isStated() ? "" : "." + safe(report.reading())) + "." + safe(claim.name());
                    OutputFile.write(
                            path.resolve(unused(stem, taken)
                                            + (proved.automata().isPresent() ? ".automata" : ".smt2"))
                                    .toString(),
                            proved.certificate().or(proved::automata).get());
                }
            }
        }
    }

    /** A name that every file system takes, whatever its encoding. */
    private static String safe(String name) {
        String plain = name.replaceAll("[^A-Za-z0-9_-]", "_");
        return plain.isEmpty() ? "_" : plain.substring(0, Math.min(plain.length(), LONGEST_PART));
    }

    /** Files of one name in two folders must not share a certificate, even where case is ignored. */
    private static String unused(String stem, Set<String> taken) {
        String name = stem;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "." + copy;
        }
        return name;
    }
}
