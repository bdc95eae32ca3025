package dev.umpire.judge.program;

import dev.umpire.rules.syntax.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** A program as the user named it. */
public sealed interface Submission {
    /** What the report calls it. */
    String name();

    /** An executable or a command, which runs in the user's own folder. */
    record Command(String name, List<String> words) implements Submission {}

    /**
     * Source code.
     *
     * @param block where it stands, if the file is an editorial
     * @param rivals the editorial's other blocks that look like solutions
     */
    record Code(String name, Path file, Language language, String text, Optional<Block> block, List<Block> rivals)
            implements Submission {
        private static final Pattern DEFINES = Pattern.compile(
                "(?m)^\\s*(\\w+ +)*(class|struct|def) +\\w|^\\w[\\w:<>&* ]* [&*]?\\w+ *\\([^;{]*\\)\\s*\\{");
        private static final Pattern MAIN = Pattern.compile("\\bmain\\b");
        private static final Pattern PYTHON_STATEMENT = Pattern.compile("(?m)^(?!(class|def|import|from) )\\w");

        /** Whether it looks like classes or functions for a site's own driver to call, with nothing that runs them. */
        public boolean isOnlyDefinitions() {
            return DEFINES.matcher(text).find()
                    && (language == Language.PYTHON
                            ? !Block.readsInput(text)
                                    || !PYTHON_STATEMENT.matcher(text).find()
                            : !MAIN.matcher(text).find());
        }

        /** The refusal to judge such a source, given what shows it to be one. */
        public CannotJudge noProgram(String sign) {
            return new CannotJudge("cannot judge " + name
                    + block.map(taken -> ", " + taken.describe()).orElse("") + ": " + sign
                    + ", so it is not a whole program; add code that reads the input, calls it and prints the answer");
        }
    }

    /**
     * Reads a source, an editorial or an executable.
     *
     * @param block which of an editorial's blocks to take instead of its solution
     * @param problem the game's title, by which to know its part of an editorial
     * @throws CannotJudge if it is none of these
     */
    static Submission read(Path file, OptionalInt block, String problem) {
        String name = file.toString();
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new CannotJudge(
                    "cannot read " + name + ": " + (Files.exists(file) ? "it is a folder" : "no such file"));
        }
        if (isEditorial(file)) {
            var page = new Editorial(name, Source.read(file).text());
            Block taken = block.isPresent() ? page.block(block.getAsInt()) : page.solution(problem);
            // With the page's own line numbers, a compiler's message points into the page.
            String text =
                    "\n".repeat(taken.line()) + taken.code().stripTrailing().stripIndent() + "\n";
            return new Code(name, file, taken.language().orElseThrow(), text, Optional.of(taken), page.rivalsOf(taken));
        }
        Optional<Language> language = Language.ofExtension(extension(file));
        if (language.isPresent()) {
            return new Code(name, file, language.get(), Source.read(file).text(), Optional.empty(), List.of());
        }
        if (!Files.isExecutable(file)) {
            throw new CannotJudge(name + " is not a .cpp, .c, .py, .java or .md file, and is not executable;"
                    + " give the command that runs it after --");
        }
        return new Command(name, List.of(file.toAbsolutePath().toString()));
    }

    /**
     * A command, whose words reach the program as they are.
     *
     * @param name the command as it would be typed
     * @throws CannotJudge if its first word is not a program
     */
    static Submission command(String name, List<String> words) {
        List<String> resolved = new ArrayList<>(words);
        Path program = Tools.find(words.get(0))
                .orElseThrow(() -> new CannotJudge("cannot run " + words.get(0) + ": no such executable"));
        resolved.set(0, program.toString());
        return new Command(name, List.copyOf(resolved));
    }

    /** Whether the file is read as a Markdown page. */
    static boolean isEditorial(Path file) {
        return extension(file).toLowerCase(Locale.ROOT).matches("md|markdown|mdx|txt");
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }
}
