package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.text.JudgeText;
import dev.umpire.cli.text.JudgedProgram;
import dev.umpire.judge.Failure;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.input.InputSizes;
import dev.umpire.judge.program.Submission;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The JSON of {@code umpire judge}. */
public final class JudgeJson {
    /** How much more of a program's output is given than the answers take. */
    private static final int SPARE_OUTPUT = 1 << 12;

    private JudgeJson() {}

    public static void write(String game, List<JudgedProgram> rows, Console console) throws IOException {
        Json.document(console.out(), json -> {
            json.writeArrayFieldStart("programs");
            for (JudgedProgram row : rows) {
                json.writeStartObject();
                program(json, game, row.judgement());
                if (!row.saved().isEmpty()) {
                    Json.texts(json, "saved", row.saved());
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private static void program(JsonGenerator json, String game, Judgement judgement) throws IOException {
        json.writeStringField("file", judgement.submission().name());
        json.writeStringField("verdict", JudgeText.word(judgement.ruling()));
        if (judgement.submission() instanceof Submission.Code code
                && code.block().isPresent()) {
            json.writeNumberField("block", code.block().get().number());
        }
        if (judgement.failure().isPresent()) {
            failure(json, game, judgement.failure().get());
        } else if (judgement.ruling() == Ruling.CE) {
            json.writeStringField("stderr", start(judgement.compilerMessages(), SPARE_OUTPUT));
        }
        Judgement.Evidence evidence = judgement.evidence();
        json.writeNumberField("cases", judgement.cases());
        json.writeArrayFieldStart("passed");
        for (Judgement.PassCount tally : evidence.passed()) {
            json.writeStartObject();
            json.writeStringField("stage", tally.stage().name().toLowerCase(Locale.ROOT));
            json.writeStringField("oracle", tally.oracle());
            json.writeNumberField("cases", tally.cases());
            json.writeEndObject();
        }
        json.writeEndArray();
        sizes(json, evidence.largest());
        json.writeBooleanField("reachedLimits", evidence.reachedLimits());
        if (!evidence.unchecked().isEmpty()) {
            json.writeObjectFieldStart("unchecked");
            json.writeNumberField("cases", evidence.unchecked().size());
            sizes(json, evidence.largestUnchecked());
            json.writeEndObject();
        }
        Json.texts(json, "notes", JudgeText.notes(judgement));
    }

    static void sizes(JsonGenerator json, InputSizes sizes) throws IOException {
        sizes(json, "largest", sizes, false);
        if (sizes.measures().values().stream().anyMatch(each -> each.kind() == InputSizes.Kind.ELEMENT)) {
            sizes(json, "largestElements", sizes, true);
        }
    }

    private static void sizes(JsonGenerator json, String field, InputSizes sizes, boolean ofElements)
            throws IOException {
        json.writeObjectFieldStart(field);
        for (Map.Entry<String, InputSizes.Size> each : sizes.measures().entrySet()) {
            if ((each.getValue().kind() == InputSizes.Kind.ELEMENT) == ofElements) {
                json.writeNumberField(each.getKey(), each.getValue().largest());
            }
        }
        json.writeEndObject();
    }

    private static void failure(JsonGenerator json, String game, Failure failure) throws IOException {
        json.writeStringField("input", failure.input());
        json.writeStringField("expected", withoutLastBreak(failure.expected()));
        json.writeStringField(
                "printed",
                withoutLastBreak(start(failure.printed(), failure.expected().length() + SPARE_OUTPUT)));
        json.writeStringField("stderr", failure.errors());
        json.writeStringField("reason", failure.reason());
        json.writeStringField("oracle", failure.culprit().oracle());
        json.writeStringField(
                "fails",
                switch (failure.scope()) {
                    case ALONE -> "alone";
                    case AFTER_OTHERS -> "afterOthers";
                    case TOGETHER -> "together";
                    case SOMETIMES -> "sometimes";
                });
        json.writeBooleanField("smallest", failure.isSmallest());
        Optional<String> explain = JudgeText.explain(game, failure);
        if (explain.isPresent()) {
            json.writeStringField("explain", explain.get());
        }
    }

    private static String withoutLastBreak(String text) {
        return text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
    }

    private static String start(String text, int length) {
        return text.codePoints()
                .limit(length)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
