package dev.umpire.cli.command;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.rules.layout.MalformedInputException;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.solve.FlagshipProblem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code umpire solve}. */
@Command(
        name = "solve",
        description = "Answer a judge's input for a flagship game with its fast solver.",
        footer = {
            "%nInput:",
            "  coprime-nim  the number of cases; for each, a count and that many piles",
            "  popcount     the number of cases; for each, n",
            "  even-odd     n"
        })
public final class SolveCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "GAME", description = "coprime-nim, popcount or even-odd.")
    private String game;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "Default, or -: standard input.")
    private String file = "-";

    @Override
    public Status run(Console console) {
        FlagshipProblem problem = problem();
        boolean piped = file.equals("-");
        String source = piped ? "standard input" : file;
        try (InputStream input = piped ? console.in() : Files.newInputStream(Path.of(file))) {
            for (String answer : problem.answers(input)) {
                console.out().println(answer);
            }
            return Status.AS_EXPECTED;
        } catch (MalformedInputException e) {
            throw new BadInputException(source + ", line " + e.line() + ": " + e.getMessage());
        } catch (IOException e) {
            throw BadInputException.cannot("read", source, e);
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot read " + source + ": " + e.getReason());
        }
    }

    private FlagshipProblem problem() {
        for (FlagshipProblem problem : FlagshipProblem.values()) {
            if (problem.toString().equals(game)) {
                return problem;
            }
        }
        throw new BadInputException(
                "there is no fast solver for '" + game + "'; choose coprime-nim, popcount or even-odd");
    }
}
