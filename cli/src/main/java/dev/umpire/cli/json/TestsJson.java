package dev.umpire.cli.json;

import dev.umpire.cli.console.Console;
import dev.umpire.cli.text.JudgeText;
import dev.umpire.cli.text.TestsText;
import dev.umpire.judge.Judgement;
import dev.umpire.judge.Ruling;
import dev.umpire.judge.TestSet;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The JSON of {@code umpire tests}. */
public final class TestsJson {
    private TestsJson() {}

    public static void write(String folder, TestSet set, List<Judgement> judged, Console console) throws IOException {
        Json.document(console.out(), json -> {
            json.writeStringField("folder", folder);
            json.writeArrayFieldStart("tests");
            for (TestSet.TestFile test : set.tests()) {
                json.writeStartObject();
                json.writeStringField("name", test.name());
                json.writeNumberField("cases", test.cases());
                json.writeStringField("oracle", test.oracle());
                json.writeObjectFieldStart("kills");
                for (Map.Entry<String, Ruling> kill : test.kills().entrySet()) {
                    json.writeStringField(kill.getKey(), kill.getValue().name());
                }
                json.writeEndObject();
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("programs");
            for (Judgement judgement : judged) {
                json.writeStartObject();
                json.writeStringField("file", judgement.submission().name());
                json.writeStringField("verdict", JudgeText.word(judgement.ruling()));
                Json.texts(json, "killedBy", set.killing(judgement.submission().name()));
                json.writeEndObject();
            }
            json.writeEndArray();
            JudgeJson.sizes(json, set.reach());
            json.writeBooleanField("reachedLimits", set.reach().reachLimits());
            json.writeBooleanField("needsChecker", set.needsChecker());
            Json.texts(json, "notes", TestsText.notes(set));
        });
    }
}
