package dev.umpire.cli.text;

import dev.umpire.cli.console.Colour;
import dev.umpire.cli.console.Console;
import dev.umpire.rules.play.Words;
import dev.umpire.verifier.explain.Explanation;
import dev.umpire.verifier.report.Columns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** The moves of an explained position, grouped by what they lead to. */
final class MovesText {
    private static final int MOVES_OF_EACH_RESULT = 10;
    private static final List<String> VERBS = List.of("wins", "draws", "loses", "best", "worse", "undecided");

    private final Explanation explanation;

    MovesText(Explanation explanation) {
        this.explanation = explanation;
    }

    String heading() {
        var counts = new StringJoiner(", ");
        for (String verb : VERBS) {
            long count = explanation.moves().stream()
                    .filter(move -> verb(move).equals(verb))
                    .count();
            if (count > 0) {
                counts.add(Words.grouped(count) + " " + agreeing(verb, count));
            }
        }
        return (explanation.allMoves() ? "Moves" : "Some moves") + " for " + explanation.turn() + ": " + counts;
    }

    List<String> lines(Console console) {
        boolean named =
                explanation.moves().stream().anyMatch(move -> move.rule().isPresent());
        List<List<String>> rows = new ArrayList<>();
        Map<Integer, String> leftOutAfter = new HashMap<>();
        for (String verb : VERBS) {
            List<Explanation.Candidate> moves = explanation.moves().stream()
                    .filter(move -> verb(move).equals(verb))
                    .toList();
            for (Explanation.Candidate move :
                    moves.stream().limit(MOVES_OF_EACH_RESULT).toList()) {
                String detail = detail(move);
                rows.add(
                        named
                                ? List.of(verb, move.rule().orElse(""), move.action(), detail)
                                : List.of(verb, move.action(), detail));
            }
            int more = moves.size() - MOVES_OF_EACH_RESULT;
            if (more > 0) {
                leftOutAfter.put(
                        rows.size() - 1,
                        "... and " + Words.grouped(more) + " more that " + agreeing(verb, more)
                                + "; --json lists them");
            }
        }
        List<String> aligned = Columns.aligned(rows);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < aligned.size(); i++) {
            String line = aligned.get(i).stripTrailing();
            lines.add(List.of("wins", "best").contains(rows.get(i).get(0)) ? console.paint(Colour.GREEN, line) : line);
            Optional.ofNullable(leftOutAfter.get(i)).ifPresent(lines::add);
        }
        return lines;
    }

    private String detail(Explanation.Candidate move) {
        if (move.worth().isEmpty() || move.worth().get().grundy().isEmpty()) {
            return move.worth().flatMap(ExplainText::number).orElse("");
        }
        long left = move.worth().get().grundy().getAsLong();
        if (!explanation.isSum()) {
            return "leaves value " + (move.leaves().size() > 1 ? ExplainText.xor(move.leaves()) + " = " : "") + left
                    + move.worth().get().remoteness().stream()
                            .mapToObj(moves -> ", remoteness " + moves)
                            .findFirst()
                            .orElse("");
        }
        long own = move.leaves().stream()
                .flatMapToLong(part -> part.grundy().stream())
                .reduce(0, (a, b) -> a ^ b);
        return "its value becomes " + own + (left == 0 ? ", which cancels the rest" : ", and the sum's " + left);
    }

    /** Under {@code maximise} or {@code minimise} nobody wins, so a move is either best or worse. */
    private String verb(Explanation.Candidate move) {
        if (move.worth().filter(worth -> worth.finalResult().isPresent()).isPresent()) {
            return move.worth()
                            .get()
                            .score()
                            .equals(explanation.worth().orElseThrow().score())
                    ? "best"
                    : "worse";
        }
        return move.worth()
                .map(worth -> switch (worth.outcome()) {
                    case WIN -> "wins";
                    case DRAW -> "draws";
                    case LOSS -> "loses";
                })
                .orElse("undecided");
    }

    private static String agreeing(String verb, long count) {
        if (!verb.endsWith("s")) {
            return (count == 1 ? "is " : "are ") + verb;
        }
        return count == 1 ? verb : verb.substring(0, verb.length() - 1);
    }
}
