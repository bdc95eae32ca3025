package dev.umpire.rules.types;

import dev.umpire.rules.syntax.Statement;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The statements of a file as one reading has them. */
record Reading(String name, String words, List<Statement> statements) {
    /** How many readings a file may have, besides the stated one. */
    static final int MOST = 32;

    /** The stated reading and then the others. */
    static List<Reading> allOf(List<Statement> file, Errors errors) {
        var stated = new Reading(Rules.STATED, "", withoutRepeats(file, errors));
        List<Reading> readings = new ArrayList<>(List.of(stated));
        for (Statement.ReadingOf block : stated.all(Statement.ReadingOf.class)) {
            if (block.name().text().equals(Rules.STATED)) {
                errors.add(block.name()
                        .span()
                        .error("`stated` is the name of the rules outside any reading", "choose another name"));
            } else if (block.name().text().equals("all")) {
                errors.add(block.name()
                        .span()
                        .error("`all` stands for every reading, as in `--reading all`", "choose another name"));
            } else if (readings.size() > MOST) {
                errors.add(block.span().error("the file has more readings than the limit of " + MOST));
            } else {
                readings.add(stated.changedBy(block, errors));
            }
        }
        return readings;
    }

    <T extends Statement> List<T> all(Class<T> kind) {
        return statements.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    <T extends Statement> Optional<T> only(Class<T> kind) {
        return all(kind).stream().findFirst();
    }

    private Reading changedBy(Statement.ReadingOf block, Errors errors) {
        List<Statement> merged = new ArrayList<>(statements);
        int endings = 0;
        for (Statement change : withoutRepeats(block.body(), errors)) {
            int replaced = key(change).isEmpty()
                    ? -1
                    : merged.stream().map(Reading::key).toList().indexOf(key(change));
            if (!belongsInReading(change)) {
                errors.add(change.span()
                        .error(
                                "a reading holds only moves, endings, `misere`, `normal`, `state` and `def`",
                                "to end the reading, take the indentation off this line"));
            } else if (change instanceof Statement.Declare state
                    && (replaced < 0 || ((Statement.Declare) merged.get(replaced)).isInput())) {
                errors.add(state.name()
                        .span()
                        .error(
                                "a reading cannot add a state",
                                "declare `" + state.name().text() + "` in the stated rules too"));
                merged.add(new Statement.Broken(Set.of(state.name().text()), state.span()));
            } else if (replaced >= 0) {
                merged.set(replaced, change);
            } else {
                merged.add(
                        change instanceof Statement.EndingOf || change instanceof Statement.Aim
                                ? endings++
                                : merged.size(),
                        change);
            }
        }
        return new Reading(block.name().text(), block.words(), merged);
    }

    private static boolean belongsInReading(Statement statement) {
        return statement instanceof Statement.MoveOf
                || statement instanceof Statement.EndingOf
                || statement instanceof Statement.Aim
                || statement instanceof Statement.WhenStuck
                || statement instanceof Statement.Define
                || statement instanceof Statement.Broken
                || (statement instanceof Statement.Declare declare && !declare.isInput());
    }

    private static List<Statement> withoutRepeats(List<Statement> statements, Errors errors) {
        Map<String, Statement> first = new HashMap<>();
        List<Statement> kept = new ArrayList<>();
        for (Statement statement : statements) {
            String key = key(statement);
            Statement earlier = key.isEmpty() ? null : first.putIfAbsent(key, statement);
            if (earlier == null) {
                kept.add(statement);
            } else {
                errors.add(statement
                        .span()
                        .error(
                                "line " + earlier.span().line() + " already gives " + key,
                                "remove or rename one of the two"));
            }
        }
        return kept;
    }

    /** What a statement gives that only one statement may; empty for those that may repeat. */
    private static String key(Statement statement) {
        if (statement instanceof Statement.Declare declare) {
            return "the variable `" + declare.name().text() + "`";
        } else if (statement instanceof Statement.Define def) {
            return "the def `" + def.name().text() + "`";
        } else if (statement instanceof Statement.MoveOf move) {
            return move.name().map(name -> "the move `" + name.text() + "`").orElse("");
        } else if (statement instanceof Statement.ReadingOf reading) {
            return "the reading `" + reading.name().text() + "`";
        } else if (statement instanceof Statement.ClaimOf claim) {
            return "the claim `" + claim.name().text() + "`";
        } else if (statement instanceof Statement.CapOf cap) {
            return "a cap on " + (cap.ofLength() ? "the length of `" : "`")
                    + cap.name().text() + "`";
        } else if (statement instanceof Statement.WhenStuck) {
            return "`misere` or `normal`";
        } else if (statement instanceof Statement.Times) {
            return "the query";
        } else if (statement instanceof Statement.Title) {
            return "the title";
        } else if (statement instanceof Statement.Players) {
            return "the players";
        } else if (statement instanceof Statement.Answer) {
            return "the answer";
        }
        return statement instanceof Statement.LayoutOf ? "the layout" : "";
    }
}
