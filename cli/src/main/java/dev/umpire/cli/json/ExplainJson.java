package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.explain.Explanation;
import dev.umpire.verifier.explain.Worth;
import dev.umpire.verifier.oracle.Answer;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** An explanation as JSON. */
public final class ExplainJson {
    private ExplainJson() {}

    public static void fields(JsonGenerator json, Rules rules, Explanation explanation) throws IOException {
        json.writeStringField("file", rules.source().name());
        json.writeStringField("title", rules.title());
        json.writeStringField("reading", rules.reading());
        json.writeStringField("turn", explanation.turn());
        parts(json, "parts", explanation.parts());
        worth(json, explanation.worth());
        Json.text(json, "winner", explanation.winner());
        Json.text(json, "answer", explanation.answer().map(Answer::text));
        Json.text(json, "oracle", explanation.claim());
        if (rules.accepted().isPresent() && explanation.answer().isPresent()) {
            Json.texts(json, "accepted", explanation.answer().get().outputs());
        }
        json.writeStringField("reason", explanation.reason());
        json.writeArrayFieldStart("moves");
        for (Explanation.Candidate move : explanation.moves()) {
            json.writeStartObject();
            Json.text(json, "rule", move.rule());
            json.writeStringField("action", move.action());
            parts(json, "leaves", move.leaves());
            worth(json, move.worth());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("allMoves", explanation.allMoves());
        VerdictJson.play(json, explanation.play());
        Json.texts(json, "notes", explanation.notes());
    }

    private static void parts(JsonGenerator json, String field, List<Explanation.Part> parts) throws IOException {
        json.writeArrayFieldStart(field);
        for (Explanation.Part part : parts) {
            json.writeStartObject();
            Json.values(json, "position", part.values());
            Json.number(json, "grundy", part.grundy());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void worth(JsonGenerator json, Optional<Worth> worth) throws IOException {
        json.writeStringField("result", worth.map(Worth::result).orElse("undecided"));
        if (worth.isPresent()) {
            Json.number(json, "grundy", worth.get().grundy());
            Json.number(json, "score", worth.get().score());
            Json.number(json, "final", worth.get().finalResult());
            Json.number(json, "remoteness", worth.get().remoteness());
        }
    }
}
