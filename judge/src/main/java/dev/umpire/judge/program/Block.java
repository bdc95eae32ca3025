package dev.umpire.judge.program;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param number its place among all the page's fenced blocks, from 1
 * @param line the line of its opening fence, from 1
 * @param headings those that it stands under, the nearest first
 * @param place the heading by which a reader finds it
 * @param tag the first word after the fence, in lower case
 */
public record Block(int number, int line, List<String> headings, Optional<String> place, String tag, String code) {
    private static final Pattern READS = Pattern.compile(
            "\\b(raw_)?input *\\(|\\bstdin\\b|\\bopen *\\( *0|\\bread *\\( *0|\\bfileinput\\b|\\bcin\\b|scanf(_s)? *\\("
                    + "|\\bgetchar\\w* *\\(|\\bgets *\\(|\\bSystem\\.in\\b");
    private static final Pattern WRITES = Pattern.compile(
            "\\bprint\\w* *\\(|\\bstdout\\b|\\bcout\\b|\\bput(s|char) *\\(|\\bwrite *\\(|\\bSystem\\.out\\b");
    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");
    private static final Pattern INCLUDES = Pattern.compile("# *include|\\bimport\\b");
    private static final Pattern FEEDS_ITSELF = Pattern.compile("\\bstdin *= *(io\\.)?StringIO|\\bSystem\\.setIn\\b");

    /** Empty unless it is in a language that can be run. */
    Optional<Language> language() {
        return Language.ofBlock(tag, code);
    }

    boolean readsInput() {
        return readsInput(code);
    }

    static boolean readsInput(String source) {
        return READS.matcher(source).find();
    }

    /** Whether it looks like a whole program, and not a fragment of one. */
    boolean isWhole() {
        return gap().isEmpty();
    }

    /** Why a failure may only show that this block is not meant to be run by itself. */
    public Optional<String> doubt() {
        if (feedsItself()) {
            return Optional.of("it supplies its own input");
        }
        return gap().or(() -> readsInput() ? Optional.empty() : Optional.of("it reads no input"));
    }

    private Optional<String> gap() {
        if (!language().equals(Optional.of(Language.PYTHON))
                && !MAIN.matcher(code).find()) {
            return Optional.of("it has no `main`");
        }
        if (language().equals(Optional.of(Language.CPP))
                && !INCLUDES.matcher(code).find()) {
            return Optional.of("it includes no header");
        }
        return WRITES.matcher(code).find() ? Optional.empty() : Optional.of("it prints nothing");
    }

    /** Whether it replaces standard input, as a page's own tests do. */
    boolean feedsItself() {
        return FEEDS_ITSELF.matcher(code).find();
    }

    /** Such as {@code block 2 (Python, line 40, under "Solution")}. */
    public String describe() {
        String kind = language().map(Language::title).orElse(tag.isEmpty() ? "text" : tag);
        String heading = place.map(title -> ", under \"" + title + "\"").orElse("");
        return "block " + number + " (" + kind + ", line " + line + heading + ")";
    }
}
