package dev.umpire.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.umpire.rules.Diagnostic;
import dev.umpire.verifier.check.ClaimResult;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.check.SampleResult;
import dev.umpire.verifier.report.ExplainLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A check's reports as JSON. */
public final class CheckJson {
    private CheckJson() {}

    /** Writes {@code games}, and {@code diagnostics} for them and for the files that could not be checked. */
    public static void fields(JsonGenerator json, List<GameReport> reports, List<Diagnostic> errors)
            throws IOException {
        List<Diagnostic> diagnostics = new ArrayList<>(errors);
        json.writeArrayFieldStart("games");
        for (GameReport report : reports) {
            game(json, report);
            diagnostics.addAll(report.diagnostics());
        }
        json.writeEndArray();
        json.writeArrayFieldStart("diagnostics");
        for (Diagnostic diagnostic : diagnostics) {
            diagnostic(json, diagnostic);
        }
        json.writeEndArray();
    }

    private static void game(JsonGenerator json, GameReport report) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", report.file());
        json.writeStringField("title", report.title());
        json.writeStringField("reading", report.reading());
        json.writeArrayFieldStart("samples");
        for (SampleResult sample : report.samples()) {
            sample(json, sample);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("claims");
        for (ClaimResult claim : report.claims()) {
            json.writeStartObject();
            json.writeStringField("name", claim.name());
            json.writeStringField("words", claim.words());
            json.writeBooleanField("asExpected", claim.asExpected());
            VerdictJson.fields(json, claim.verdict());
            Json.text(json, "explain", ExplainLine.of(report, claim));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void sample(JsonGenerator json, SampleResult sample) throws IOException {
        json.writeStartObject();
        Json.text(json, "test", sample.file());
        Json.values(json, "input", sample.input());
        json.writeBooleanField("passed", sample.passed());
        json.writeStringField("expected", sample.expected());
        Json.text(json, "answer", sample.answer());
        Json.text(json, "reason", sample.reason());
        VerdictJson.play(json, sample.play());
        json.writeEndObject();
    }

    private static void diagnostic(JsonGenerator json, Diagnostic diagnostic) throws IOException {
        json.writeStartObject();
        json.writeStringField("severity", diagnostic.isError() ? "error" : "warning");
        json.writeStringField("file", diagnostic.file());
        if (diagnostic.line() > 0) {
            json.writeNumberField("line", diagnostic.line());
            json.writeNumberField("column", diagnostic.column());
        }
        json.writeStringField("cause", diagnostic.cause());
        Json.text(json, "mend", diagnostic.mend());
        json.writeEndObject();
    }
}
