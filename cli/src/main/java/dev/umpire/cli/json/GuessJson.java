package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.prover.fit.Periodicity;
import dev.umpire.verifier.guess.Guess;
import dev.umpire.verifier.guess.GuessReport;
import java.io.IOException;
import java.util.Map;

/** What guessing found, as JSON. */
public final class GuessJson {
    private GuessJson() {}

    public static void fields(JsonGenerator json, GuessReport report) throws IOException {
        json.writeArrayFieldStart("guesses");
        for (Guess guess : report.guesses()) {
            json.writeStartObject();
            json.writeStringField("claim", guess.claim());
            VerdictJson.fields(json, guess.verdict());
            json.writeNumberField("fitted", guess.fitted());
            json.writeNumberField("tested", guess.tested());
            json.writeEndObject();
        }
        json.writeEndArray();
        if (!report.slices().isEmpty()) {
            Json.texts(json, "slices", report.slices());
        }
        Json.text(json, "automaton", report.automaton());
        json.writeNumberField("solved", report.cases());
        Json.text(json, "stopped", report.obstacle().filter(why -> report.isStopped()));
        if (report.periodicity().isPresent()) {
            periodicity(json, report.periodicity().get(), report.provedAs().isPresent());
        }
    }

    private static void periodicity(JsonGenerator json, Periodicity periodicity, boolean proved) throws IOException {
        json.writeObjectFieldStart("periodicity");
        json.writeNumberField("period", periodicity.period());
        json.writeNumberField("preperiod", periodicity.preperiod());
        json.writeNumberField("saltus", periodicity.saltus());
        json.writeBooleanField("proved", proved);
        json.writeArrayFieldStart("exceptions");
        for (Map.Entry<Integer, Integer> exception : periodicity.exceptions().entrySet()) {
            json.writeStartObject();
            json.writeNumberField("at", exception.getKey());
            json.writeNumberField("grundy", exception.getValue());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
