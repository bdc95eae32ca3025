package dev.umpire.cli;

import dev.umpire.cli.files.GameFiles;
import dev.umpire.verifier.report.ExplainLine;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with a command line. */
final class UsageErrors {
    private UsageErrors() {}

    static void print(ParameterException slip, String[] args, PrintWriter err) {
        CommandLine line = slip.getCommandLine();
        CommandLine root = line.getParent() == null ? line : line.getParent();
        if (args.length > 0
                && !args[0].startsWith("-")
                && !root.getSubcommands().containsKey(args[0])) {
            line = root;
            err.println("umpire: there is no command '" + args[0] + "'");
            if (GameFiles.isNamedLikeAGame(args[0])) {
                err.println("Did you mean: umpire check " + ExplainLine.quoted(args[0]) + "?");
            } else if (!args[0].equals("help")) {
                new UnmatchedArgumentException(root, List.of(args[0])).printSuggestions(err);
            }
        } else if (slip instanceof UnmatchedArgumentException extra && !extra.isUnknownOption()) {
            String word = extra.getUnmatched().get(0);
            boolean isCap =
                    GameFiles.looksLikeACap(word) && line.getCommandSpec().findOption("--upto") != null;
            err.println(
                    "umpire: '" + word + "' is one argument too many" + (isCap ? "; each cap follows an --upto" : ""));
        } else {
            err.println("umpire: " + slip.getMessage());
            UnmatchedArgumentException.printSuggestions(slip, err);
        }
        err.println("Try '" + line.getCommandSpec().qualifiedName() + " --help'.");
    }
}
