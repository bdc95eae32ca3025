package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.files.GameFiles;
import dev.umpire.rules.layout.MalformedInputException;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.check.GameFile;
import dev.umpire.verifier.solve.FlagshipProblem;
import dev.umpire.verifier.solve.InputAnswers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code umpire solve}. */
@Command(
        name = "solve",
        description = "Answer a judge's input, by a .game file or by a flagship game's fast solver.",
        footer = {
            "%nInput:",
            "  FILE.game    as its `layout` says",
            "  coprime-nim  the number of cases; for each, a count and that many piles",
            "  popcount     the number of cases; for each, n",
            "  even-odd     n"
        })
public final class SolveCommand extends SearchCommand {
    private static final int LARGEST_INPUT_MIB = 256;

    @Parameters(index = "0", paramLabel = "GAME", description = "A .game file, coprime-nim, popcount or even-odd.")
    private String game;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "Default, or -: standard input.")
    private String file = "-";

    @Option(
            names = "--against",
            paramLabel = "CLAIM",
            description = "Beyond search, trust this claim though it is not proved.")
    private List<String> against = new ArrayList<>();

    private interface Answering {
        Status answer(InputStream input) throws IOException;
    }

    @Override
    Status search(Console console) {
        Answering answering = flagship(console).orElseGet(() -> byFile(console));
        try (InputStream input = file.equals("-") ? console.in() : Files.newInputStream(Path.of(file))) {
            return answering.answer(input);
        } catch (MalformedInputException e) {
            throw new BadInputException(source() + ", line " + e.line() + ": " + e.getMessage());
        } catch (IOException e) {
            throw BadInputException.cannot("read", source(), e);
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot read " + source() + ": " + e.getReason());
        }
    }

    /** It may be waiting for input from the terminal, so Ctrl-C ends it at once. */
    @Override
    public boolean reportsWhenStopped() {
        return false;
    }

    private Optional<Answering> flagship(Console console) {
        return Stream.of(FlagshipProblem.values())
                .filter(problem -> problem.toString().equals(game))
                .findFirst()
                .map(problem -> input -> {
                    if (!against.isEmpty()) {
                        throw BadInputException.notTogether("--against", game);
                    }
                    problem.answers(input).forEach(console.out()::println);
                    return Status.AS_EXPECTED;
                });
    }

    private Answering byFile(Console console) {
        if (!GameFiles.isNamedLikeAGame(game)
                && Stream.of(game, game + ".game").map(GameFiles::path).allMatch(Files::notExists)) {
            throw new BadInputException("there is no fast solver for '" + game
                    + "'; choose coprime-nim, popcount or even-odd, or name a .game file");
        }
        GameFile rules = GameFiles.load(game);
        InputAnswers.requireLayout(rules);
        return input -> print(InputAnswers.of(rules, against, text(input)), console);
    }

    private String text(InputStream input) throws IOException {
        byte[] bytes = input.readNBytes((LARGEST_INPUT_MIB << 20) + 1);
        if (bytes.length > LARGEST_INPUT_MIB << 20) {
            throw new BadInputException(source() + " is larger than the limit of " + LARGEST_INPUT_MIB + " MiB");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static Status print(InputAnswers answers, Console console) {
        console.out().print(answers.output());
        console.out().flush();
        answers.unproved().forEach(claim -> console.err().println("umpire: some answers rest on " + claim));
        answers.stuck().ifPresent(stuck -> {
            console.err().println("umpire: undecided " + stuck.where() + ": " + stuck.reason());
            stuck.untrusted()
                    .forEach(claim -> console.err()
                            .println("  help: claim " + claim + " holds but is not proved; to trust it, add --against "
                                    + claim));
        });
        return answers.stuck().isPresent() ? Status.UNDECIDED : Status.AS_EXPECTED;
    }

    private String source() {
        return file.equals("-") ? "standard input" : file;
    }
}
