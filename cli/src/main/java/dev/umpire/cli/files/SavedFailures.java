package dev.umpire.cli.files;

import dev.umpire.cli.console.BadInputException;
import dev.umpire.judge.Failure;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.program.Submission;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The folder of {@code --save}. It never replaces a file that holds something else. */
public final class SavedFailures {
    private final Path folder;

    public SavedFailures(String name) {
        folder = GameFiles.path(name);
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInputException("--save takes a folder, and " + name + " is a file");
        }
    }

    /** Writes the failure's input and answers, if there is a failure, and returns the files' names. */
    public List<String> save(Judgement judgement) {
        if (judgement.failure().isEmpty()) {
            return List.of();
        }
        Failure failure = judgement.failure().get();
        String stem = judgement.submission() instanceof Submission.Code code
                ? String.valueOf(code.file().getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "")
                : "program";
        for (int copy = 1; ; copy++) {
            String name = copy == 1 ? stem : stem + "-" + copy;
            Path input = folder.resolve(name + ".in");
            Path answers = folder.resolve(name + ".ans");
            if (isFreeFor(input, failure.input()) && isFreeFor(answers, failure.expected())) {
                OutputFile.write(input.toString(), failure.input());
                if (failure.culprit().answer().isEmpty()) {
                    return List.of(input.toString());
                }
                OutputFile.write(answers.toString(), failure.expected());
                return List.of(input.toString(), answers.toString());
            }
        }
    }

    private static boolean isFreeFor(Path file, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        try {
            return !Files.exists(file)
                    || (Files.isRegularFile(file)
                            && Files.size(file) == bytes.length
                            && Arrays.equals(Files.readAllBytes(file), bytes));
        } catch (IOException unreadable) {
            return false;
        }
    }
}
