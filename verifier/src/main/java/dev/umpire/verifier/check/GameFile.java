package dev.umpire.verifier.check;

import dev.umpire.bruteforce.Budget;
import dev.umpire.bruteforce.Internal;
import dev.umpire.rules.DeepStack;
import dev.umpire.rules.InvalidGame;
import dev.umpire.rules.syntax.Source;
import dev.umpire.rules.tree.Cap;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.types.TypedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A {@code .game} file that has been read and has passed the type checker. Any thread may use it. */
public final class GameFile {
    private final TypedFile typed;

    private GameFile(Source source) {
        typed = DeepStack.call(() -> new TypedFile(source));
    }

    /** Reads a file, or throws {@link InvalidGame} with every error found. */
    public static GameFile load(Path file) {
        return new GameFile(Source.read(file));
    }

    /** Reads a text, or throws {@link InvalidGame}. The name stands for the file's in errors and reports. */
    public static GameFile parse(String name, String text) {
        return new GameFile(new Source(name, text));
    }

    /** Checks the stated reading with the default options. */
    public GameReport check() {
        return check(CheckOptions.DEFAULT).get(0);
    }

    /**
     * Checks the samples and claims, and gives a report for each reading that the options name.
     *
     * @throws InvalidGame if the options name a reading or a cap that this file does not have
     */
    public List<GameReport> check(CheckOptions options) {
        List<GameReport> reports = new ArrayList<>();
        Checks.run(Checks.of(this, options), reports::add);
        return List.copyOf(reports);
    }

    /** Checks these claims about the stated reading, and nothing else. */
    @Internal
    public GameReport checkOnly(List<FileClaim> claims, CheckOptions options) {
        var check = new ReadingCheck(typed.stated(), List.of(), claims, List.of(), options, List.of());
        return DeepStack.call(() -> check.run(new Budget()));
    }

    /** Caps as a command line gives them; none for a blank text. */
    @Internal
    public List<Cap> caps(String upto) {
        return upto.isBlank() ? List.of() : DeepStack.call(() -> typed.caps(new Source("--upto", upto)));
    }

    @Internal
    public TypedFile typed() {
        return typed;
    }
}
