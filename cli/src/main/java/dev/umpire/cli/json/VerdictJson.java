package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.verifier.Counterexample;
import dev.umpire.verifier.Play;
import dev.umpire.verifier.Verdict;
import java.io.IOException;
import java.util.Optional;

/** A verdict as JSON. */
public final class VerdictJson {
    private VerdictJson() {}

    /** Writes {@code verdict}, {@code cases}, {@code method} and the fields of its kind into the open object. */
    public static void fields(JsonGenerator json, Verdict verdict) throws IOException {
        json.writeStringField("verdict", verdict.word());
        json.writeNumberField("cases", verdict.cases());
        json.writeStringField("method", verdict.method());
        if (verdict instanceof Verdict.Proved proved) {
            json.writeStringField("range", proved.range());
            json.writeStringField("proof", proved.proof());
        } else if (verdict instanceof Verdict.Holds holds) {
            json.writeStringField("range", holds.range());
            Json.text(json, "whyNotProved", holds.whyNotProved());
        } else if (verdict instanceof Verdict.Refuted refuted) {
            Counterexample found = refuted.counterexample();
            Json.values(json, "counterexample", found.values());
            json.writeBooleanField("smallest", found.smallest());
            json.writeStringField("reason", found.reason());
            play(json, found.play());
        } else if (verdict instanceof Verdict.Undecided undecided) {
            json.writeStringField("reason", undecided.reason());
            play(json, undecided.play());
        }
    }

    /** Writes the field {@code play}, if there is a line of play. */
    static void play(JsonGenerator json, Optional<Play> play) throws IOException {
        if (play.isEmpty()) {
            return;
        }
        json.writeObjectFieldStart("play");
        json.writeArrayFieldStart("steps");
        for (Play.Step step : play.get().steps()) {
            json.writeStartObject();
            json.writeNumberField("number", step.number());
            json.writeStringField("player", step.player());
            json.writeStringField("action", step.action());
            json.writeEndObject();
        }
        json.writeEndArray();
        Json.text(json, "note", play.get().note());
        json.writeEndObject();
    }
}
