package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.verifier.compare.Pairing;
import dev.umpire.verifier.compare.Readings;
import java.io.IOException;

/** A comparison of readings as JSON. */
public final class CompareJson {
    private CompareJson() {}

    public static void fields(JsonGenerator json, Readings readings) throws IOException {
        CheckJson.fields(json, readings.reports(), readings.errors());
        Json.texts(json, "ruledOut", readings.ruledOut());
        pairings(json, "differences", Pairing.Differ.class, readings);
        pairings(json, "agreements", Pairing.Agree.class, readings);
        pairings(json, "undecided", Pairing.Undecided.class, readings);
    }

    private static void pairings(JsonGenerator json, String field, Class<? extends Pairing> kind, Readings readings)
            throws IOException {
        json.writeArrayFieldStart(field);
        for (Pairing pairing :
                readings.pairings().stream().filter(kind::isInstance).toList()) {
            json.writeStartObject();
            Json.texts(json, "readings", pairing.readings());
            if (pairing instanceof Pairing.Differ differ) {
                Json.values(json, "input", differ.input());
                Json.texts(json, "answers", differ.answers());
            } else if (pairing instanceof Pairing.Agree agree) {
                json.writeNumberField("cases", agree.cases());
                json.writeStringField("range", agree.range());
            } else if (pairing instanceof Pairing.Undecided undecided) {
                json.writeNumberField("cases", undecided.cases());
                json.writeStringField("reason", undecided.reason());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
