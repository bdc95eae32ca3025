package dev.umpire.cli;

import dev.umpire.bruteforce.LimitReached;
import dev.umpire.cli.command.CertifyCommand;
import dev.umpire.cli.command.CheckCommand;
import dev.umpire.cli.command.CompareCommand;
import dev.umpire.cli.command.ExplainCommand;
import dev.umpire.cli.command.GuessCommand;
import dev.umpire.cli.command.JudgeCommand;
import dev.umpire.cli.command.SolveCommand;
import dev.umpire.cli.command.Subcommand;
import dev.umpire.cli.command.TableCommand;
import dev.umpire.cli.command.TestsCommand;
import dev.umpire.cli.console.BadInputException;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.console.Results;
import dev.umpire.cli.console.ShutdownWait;
import dev.umpire.cli.console.Terminal;
import dev.umpire.rules.InvalidGame;
import dev.umpire.verifier.Status;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The {@code umpire} command: picks the subcommand, and turns however it ends into an exit code. */
public final class Main {
    /** The subcommands, in the order that {@code --help} lists them. */
    static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            CertifyCommand.class,
            SolveCommand.class,
            CheckCommand.class,
            TableCommand.class,
            ExplainCommand.class,
            CompareCommand.class,
            GuessCommand.class,
            JudgeCommand.class,
            TestsCommand.class);

    /** What a shell reports for any program that a closed pipe cuts short. */
    private static final int CLOSED_PIPE = 141;

    private Main() {}

    public static void main(String[] args) {
        var out = new FileOutputStream(FileDescriptor.out);
        var err = new FileOutputStream(FileDescriptor.err);
        System.exit(run(args, new Console(System.in, out, err, Terminal.detect()), COMMANDS));
    }

    /** Runs a command in this process, as if its streams were pipes, and returns its exit code. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        return run(args, new Console(in, out, err, Terminal.NONE), COMMANDS);
    }

    static int run(String[] args, Console console, List<Class<? extends Subcommand>> commands) {
        int exitCode = CLOSED_PIPE;
        try (var shutdown = new ShutdownWait()) {
            exitCode = reportingErrors(
                            () -> dispatch(model(args, commands).parseArgs(args), console, shutdown),
                            args,
                            console.err())
                    .exitCode();
            console.out().flush();
        } catch (Results.LostException e) {
            if (!e.isClosedPipe()) {
                console.err().println("umpire: cannot write the results: " + e.getMessage());
                exitCode = Status.BAD_INPUT.exitCode();
            }
        }
        console.err().flush();
        return exitCode;
    }

    private static Status reportingErrors(Supplier<Status> work, String[] args, PrintWriter err) {
        try {
            return work.get();
        } catch (Results.LostException e) {
            throw e;
        } catch (ParameterException e) {
            UsageErrors.print(e, args, err);
            return Status.BAD_INPUT;
        } catch (BadInputException e) {
            err.println("umpire: " + e.getMessage());
            return Status.BAD_INPUT;
        } catch (InvalidGame e) {
            e.diagnostics().forEach(err::println);
            return Status.BAD_INPUT;
        } catch (LimitReached stop) {
            err.println("umpire: " + stop.getMessage());
            return Status.UNDECIDED;
        } catch (OutOfMemoryError e) {
            err.println("umpire: out of memory; allow more, as with UMPIRE_JAVA_OPTS=-Xmx4g or java -Xmx4g");
            return Status.FAULT;
        } catch (Throwable e) {
            err.println("umpire: internal error: " + e.toString().replaceAll("\\s*\\R\\s*", " "));
            return Status.FAULT;
        }
    }

    /** Reflection over a command's options is slow, so only the one that is named is modelled, if one is. */
    private static CommandLine model(String[] args, List<Class<? extends Subcommand>> commands) {
        List<Class<? extends Subcommand>> needed = commands;
        for (Class<? extends Subcommand> command : commands) {
            if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
                needed = List.of(command);
                break;
            }
        }
        CommandSpec root = CommandSpec.create().name("umpire").addOption(help());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description("Settles claims about two-player games from their rules alone.")
                .footer(
                        "%nExit codes: 0 as expected, 1 an unexpected verdict, 2 bad usage or input,",
                        "3 undecided, 4 Umpire's own fault.");
        var line = new CommandLine(root);
        for (Class<? extends Subcommand> command : needed) {
            var subcommand = new CommandLine(command);
            subcommand.getCommandSpec().addOption(help());
            line.addSubcommand(subcommand);
        }
        // An argument that starts with @ is a file's name like any other.
        return line.setExpandAtFiles(false);
    }

    private static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }

    private static Status dispatch(ParseResult parsed, Console console, ShutdownWait shutdown) {
        CommandLine line = parsed.commandSpec().commandLine();
        if (parsed.isUsageHelpRequested()) {
            line.usage(console.out(), console.hasColour() ? Ansi.ON : Ansi.OFF);
            return Status.AS_EXPECTED;
        }
        if (parsed.isVersionHelpRequested()) {
            String version = Main.class.getPackage().getImplementationVersion();
            console.out().println("umpire " + Objects.requireNonNullElse(version, "(not packaged)"));
            return Status.AS_EXPECTED;
        }
        if (parsed.hasSubcommand()) {
            return dispatch(parsed.subcommand(), console, shutdown);
        }
        if (line.getCommand() instanceof Subcommand command) {
            return governed(command, console, shutdown);
        }
        line.usage(console.err(), Ansi.OFF);
        return Status.BAD_INPUT;
    }

    private static Status governed(Subcommand command, Console console, ShutdownWait shutdown) {
        if (command.reportsWhenStopped()) {
            shutdown.begin(console.stop());
        }
        return console.stop().govern(() -> {
            try {
                return command.run(console);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
