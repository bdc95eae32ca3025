package dev.umpire.cli.command;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.cli.json.CheckJson;
import dev.umpire.cli.json.Json;
import dev.umpire.cli.json.VerdictJson;
import dev.umpire.cli.text.CheckText;
import dev.umpire.verifier.Status;
import dev.umpire.verifier.certify.Certification;
import dev.umpire.verifier.certify.CrossCheck;
import dev.umpire.verifier.check.GameReport;
import dev.umpire.verifier.report.VerdictText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The two views of a certification. */
public final class CertifyReport {

    private CertifyReport() {}

    public static void text(Certification certification, Console console) {
        crossChecks(certification.crossChecks(), console);
        for (GameReport game : certification.games()) {
            CheckText.print(game, console);
            game.diagnostics().forEach(console.err()::println);
            console.out().println();
        }
        String summary = switch (certification.status()) {
            case AS_EXPECTED -> "Certified: every verdict is as expected.";
            case UNDECIDED -> "Not certified: something is undecided.";
            case UNEXPECTED, BAD_INPUT, FAULT -> "Not certified: a verdict is not as expected.";
        };
        console.out().println(summary);
    }

    public static void json(Certification certification, Console console) throws IOException {
        Json.document(console.out(), json -> {
            json.writeBooleanField("certified", certification.status() == Status.AS_EXPECTED);
            json.writeArrayFieldStart("crossChecks");
            for (CrossCheck check : certification.crossChecks()) {
                json.writeStartObject();
                json.writeStringField("game", check.game());
                json.writeStringField("name", check.name());
                json.writeStringField("words", check.claim());
                json.writeBooleanField("asExpected", check.status() == Status.AS_EXPECTED);
                VerdictJson.fields(json, check.verdict());
                json.writeEndObject();
            }
            json.writeEndArray();
            CheckJson.fields(json, certification.games(), List.of());
        });
    }

    private static void crossChecks(List<CrossCheck> checks, Console console) {
        PrintWriter out = console.out();
        int width =
                checks.stream().mapToInt(check -> check.name().length()).max().orElse(0);
        Map<String, List<CrossCheck>> byGame = checks.stream()
                .collect(Collectors.groupingBy(CrossCheck::game, LinkedHashMap::new, Collectors.toList()));
        byGame.forEach((game, ofGame) -> {
            out.println(console.paint(Colour.BOLD, game + ": the fast solver against search"));
            for (CrossCheck check : ofGame) {
                Colour colour = check.status() == Status.AS_EXPECTED ? Colour.GREEN : Colour.RED;
                out.println("  " + console.paint(colour, VerdictText.label(check.verdict())) + " " + check.name()
                        + " ".repeat(width + 2 - check.name().length()) + check.claim());
                VerdictText.details(check.verdict()).forEach(line -> out.println(VerdictText.INDENT + line));
            }
            out.println();
        });
    }
}
