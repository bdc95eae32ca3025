package dev.umpire.judge.program;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The languages whose sources are compiled here. */
public enum Language {
    CPP("C++", ".cpp", "cpp|cc|cxx|c\\+\\+", "(gnu|g)?(c?\\+\\+|cpp|cxx|cc|cplusplus)\\w*"),
    C("C", ".c", "c", "c(\\d\\d)?"),
    PYTHON("Python", ".py", "py|py3", "(python|pypy|py)[\\d.]*"),
    JAVA("Java", ".java", "java", "java\\d*");

    private static final Pattern INCLUDES = Pattern.compile("(?m)^ *# *include *[<\"]|\\bint main *\\(");
    private static final Pattern ONLY_CPP = Pattern.compile("\\bstd::|\\bnamespace\\b|include *<(\\w+|bits/.*)>");
    private static final Pattern JAVA_MAIN = Pattern.compile("\\bvoid +main *\\( *(final +)?String\\b");
    private static final Pattern PYTHON_LINE = Pattern.compile(
            "(?m)^(import \\w|from [\\w.]+ import |def \\w+\\()|\\binput\\(\\)|\\bsys\\.stdin\\b|\\bopen\\(0\\)");

    private final String title;
    private final String extension;
    private final String extensions;
    private final String tags;

    Language(String title, String extension, String extensions, String tags) {
        this.title = title;
        this.extension = extension;
        this.extensions = extensions;
        this.tags = tags;
    }

    /** The name that people use. */
    String title() {
        return title;
    }

    String extension() {
        return extension;
    }

    /** The language of a file's extension, given without the dot. */
    static Optional<Language> ofExtension(String extension) {
        if (extension.equals("C")) {
            return Optional.of(CPP);
        }
        return Stream.of(values())
                .filter(each -> extension.toLowerCase(Locale.ROOT).matches(each.extensions))
                .findFirst();
    }

    /** The language of a fenced block: the one that its tag names, or without a telling tag the one it looks like. */
    static Optional<Language> ofBlock(String tag, String code) {
        if (tag.matches("|text|txt|plain|plaintext|code|none")) {
            return guess(code);
        }
        return Stream.of(values())
                .filter(each -> tag.matches(each.tags))
                .findFirst()
                // Pages often tag C++ as C, which colours it well enough.
                .map(each -> each == C && ONLY_CPP.matcher(code).find() ? CPP : each);
    }

    private static Optional<Language> guess(String code) {
        if (JAVA_MAIN.matcher(code).find()) {
            return Optional.of(JAVA);
        }
        if (INCLUDES.matcher(code).find()) {
            return Optional.of(CPP);
        }
        return PYTHON_LINE.matcher(code).find() ? Optional.of(PYTHON) : Optional.empty();
    }
}
