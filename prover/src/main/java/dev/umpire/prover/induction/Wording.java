package dev.umpire.prover.induction;

import static dev.umpire.prover.logic.Arithmetic.ONE;
import static dev.umpire.prover.logic.Arithmetic.ZERO;
import static dev.umpire.prover.logic.Arithmetic.number;
import static dev.umpire.prover.logic.Arithmetic.plus;
import static dev.umpire.prover.logic.Logic.TRUE;
import static dev.umpire.prover.logic.Logic.equal;

import dev.umpire.prover.logic.Arithmetic;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Formula.Head;
import dev.umpire.prover.logic.Logic;
import dev.umpire.prover.logic.Total;
import dev.umpire.prover.translate.Coordinate;
import dev.umpire.prover.translate.Measure;
import dev.umpire.rules.Value;
import dev.umpire.rules.tree.ValueType;
import dev.umpire.rules.tree.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says what an induction showed, with formulas as a {@code .game} file would write them. */
final class Wording {

    /** How tightly each kind of expression binds. */
    private static final int CHOICE = 0;

    private static final int OR = 1;
    private static final int AND = 2;
    private static final int NOT = 3;
    private static final int COMPARISON = 4;
    private static final int SUM = 5;
    private static final int PRODUCT = 6;
    private static final int ATOM = 7;

    private static final String POWER_OF = "power-of-";

    /** A total that takes more letters than this is given a name, if it is used twice. */
    private static final int LONGEST_REPEATED = 20;

    private final Board board;

    private record Text(String text, int binds) {
        String within(int outer) {
            return binds < outer ? "(" + text + ")" : text;
        }
    }

    private Wording(Board board) {
        this.board = board;
    }

    /** Such as "induction on n: wins == (n % 4 != 0) wherever 0 <= n". */
    static String of(LemmaSearch.Proved proved) {
        Lemma lemma = proved.lemma();
        var wording = new Wording(lemma.board);
        List<Ranking.Rank> ranks = proved.ranking().ranks();
        String on = proved.canLoop() || ranks.isEmpty()
                ? "the moves that the winner needs"
                : ranks.stream().map(rank -> wording.text(rank.term()).text()).collect(Collectors.joining(", then "));
        Formula domain = lemma.domain.body().orElseThrow();
        if (lemma.board.hasTurn()) {
            Formula turn = lemma.board.here.get(0);
            Map<Formula, Formula> evident = Map.of(
                    Logic.atMost(ZERO, turn), Logic.TRUE,
                    Logic.atMost(turn, ONE), Logic.TRUE);
            domain = domain.with(evident);
        }
        String where = domain.head() == Head.TRUE
                ? ""
                : " wherever " + wording.text(domain).text();
        return wording.shortened("induction on " + on + ": " + wording.statement(lemma) + where);
    }

    private String shortened(String words) {
        List<String> totals = board.coordinates.stream()
                .filter(Coordinate::isSummary)
                .map(each -> text(each.definition()).text())
                .filter(total -> total.length() > LONGEST_REPEATED)
                .sorted(Comparator.comparingInt(total -> -total.length()))
                .toList();
        String shorter = words;
        List<String> names = new ArrayList<>();
        for (String total : totals) {
            if (shorter.indexOf(total) != shorter.lastIndexOf(total)) {
                String name = "#" + (names.size() + 1);
                shorter = shorter.replace(total, name);
                names.add(name + " is " + total);
            }
        }
        return names.isEmpty() ? words : shorter + ", where " + String.join(" and ", names);
    }

    private String statement(Lemma lemma) {
        if (board.measure != Measure.OUTCOME) {
            return board.measure.name().toLowerCase(Locale.ROOT) + " == "
                    + text(lemma.formula).within(SUM);
        }
        String draws = lemma.hasDraws()
                ? ", and a draw if " + text(equal(lemma.formula, ZERO)).text() + ","
                : "";
        return "wins == " + text(equal(lemma.formula, ONE)).within(ATOM) + draws;
    }

    private Text text(Formula f) {
        return switch (f.head()) {
            case NUMBER -> new Text(f.number().toString(), f.number().signum() < 0 ? PRODUCT : ATOM);
            case TRUE, FALSE -> new Text(f.toString(), ATOM);
            case SYMBOL ->
                board.here.contains(f) && board.coordinate(f).isSummary()
                        ? text(board.coordinate(f).definition())
                        : new Text(name(f), ATOM);
            case ADD ->
                f.arg(1).isNumber() && f.arg(1).number().signum() < 0
                        ? infix(f.arg(0), " - ", Arithmetic.negate(f.arg(1)), SUM)
                        : infix(f.arg(0), " + ", f.arg(1), SUM);
            case SUBTRACT ->
                f.arg(0).equals(ZERO)
                        ? new Text("-" + text(f.arg(1)).within(ATOM), PRODUCT)
                        : infix(f.arg(0), " - ", f.arg(1), SUM);
            case MULTIPLY -> infix(f.arg(0), " * ", f.arg(1), PRODUCT);
            case DIV -> infix(f.arg(0), " // ", f.arg(1), PRODUCT);
            case MOD -> infix(f.arg(0), " % ", f.arg(1), PRODUCT);
            case EQUAL, AT_MOST, LESS -> comparison(f, true);
            case NOT ->
                f.arg(0).isComparison() || f.arg(0).head() == Head.EQUAL
                        ? comparison(f.arg(0), false)
                        : membership(f.arg(0), " not in ")
                                .orElseGet(
                                        () -> new Text("not " + text(f.arg(0)).within(NOT), NOT));
            case AND -> joined(f, " and ", AND);
            case OR -> membership(f, " in ").orElseGet(() -> joined(f, " or ", OR));
            case ITE -> choice(f);
            case CALL -> call(f);
            case TOTAL -> total(Total.of(f));
            case EXISTS ->
                new Text("for some " + name(f.arg(0)) + ", " + text(f.arg(1)).text(), CHOICE);
        };
    }

    private String name(Formula symbol) {
        int index = board.here.indexOf(symbol);
        if (index < 0) {
            return symbol.name().replaceFirst("[.!][0-9]+$", "");
        }
        return board.coordinates.get(index).name();
    }

    private Text infix(Formula left, String sign, Formula right, int binds) {
        return new Text(text(left).within(binds) + sign + text(right).within(binds + 1), binds);
    }

    private Text comparison(Formula f, boolean holds) {
        int index = board.here.indexOf(f.arg(0));
        if (f.head() == Head.EQUAL
                && index >= 0
                && board.coordinates.get(index).variable().type() == ValueType.PLAYER) {
            for (int player = 0; player < 3; player++) {
                if (f.arg(1).equals(number(player))) {
                    String name = board.arena.rules().players().get(player);
                    return new Text(name(f.arg(0)) + (holds ? " == " : " != ") + name, COMPARISON);
                }
            }
        }
        for (int side = 0; side < 2; side++) {
            Formula gap = f.arg(side);
            if (f.head() == Head.AT_MOST
                    && gap.head() == Head.SUBTRACT
                    && f.arg(1 - side).equals(ZERO)) {
                return text(Logic.equal(Logic.atMost(gap.arg(side), gap.arg(1 - side)), Logic.truth(holds)));
            }
        }
        if (f.head() == Head.EQUAL
                && f.arg(0).isRead()
                && f.arg(1).isNumber()
                && listOf(f.arg(0)).type() == ValueType.TEXT) {
            return new Text(
                    text(f.arg(0)).text()
                            + (holds ? " == " : " != ")
                            + Value.of(Character.toString(f.arg(1).number().intValue())),
                    COMPARISON);
        }
        boolean flips = f.arg(0).isNumber();
        String sign = switch (f.head()) {
            case AT_MOST -> holds ? (flips ? ">=" : "<=") : (flips ? "<" : ">");
            case LESS -> holds ? (flips ? ">" : "<") : (flips ? "<=" : ">=");
            default -> holds ? "==" : "!=";
        };
        return new Text(
                text(f.arg(flips ? 1 : 0)).within(SUM) + " " + sign + " "
                        + text(f.arg(flips ? 0 : 1)).within(SUM),
                COMPARISON);
    }

    /** A run of equations of one term with numbers, as a list. */
    private Optional<Text> membership(Formula f, String word) {
        if (f.head() != Head.OR
                || !f.args().stream()
                        .allMatch(each -> each.head() == Head.EQUAL
                                && each.arg(1).isNumber()
                                && each.arg(0).equals(f.arg(0).arg(0)))) {
            return Optional.empty();
        }
        String numbers =
                f.args().stream().map(each -> text(each.arg(1)).text()).collect(Collectors.joining(", ", "[", "]"));
        return Optional.of(new Text(text(f.arg(0).arg(0)).within(SUM) + word + numbers, COMPARISON));
    }

    private Text joined(Formula f, String word, int binds) {
        return new Text(f.args().stream().map(arg -> text(arg).within(binds)).collect(Collectors.joining(word)), binds);
    }

    private Text choice(Formula f) {
        Formula a = f.arg(1);
        Formula b = f.arg(2);
        if (!f.isBool() && f.equals(Arithmetic.abs(a))) {
            return applied("abs", List.of(a));
        }
        if (!f.isBool() && (f.equals(Arithmetic.min(a, b)) || f.equals(Arithmetic.max(b, a)))) {
            return f.equals(Arithmetic.min(a, b)) ? applied("min", List.of(a, b)) : applied("max", List.of(b, a));
        }
        return new Text(text(a).within(OR) + " if " + text(f.arg(0)).within(OR) + " else " + text(b).text(), CHOICE);
    }

    private Text call(Formula f) {
        if (f.isRead()) {
            return new Text(listOf(f).name() + "[" + text(f.arg(0)).text() + "]", ATOM);
        }
        String name = f.called().name();
        return switch (name) {
            case "quotient" -> infix(f.arg(0), " // ", f.arg(1), PRODUCT);
            case "remainder" -> infix(f.arg(0), " % ", f.arg(1), PRODUCT);
            case "power" ->
                new Text(text(f.arg(0)).within(ATOM) + "**" + text(f.arg(1)).within(ATOM), PRODUCT);
            case "bit-and" ->
                new Text("(" + infix(f.arg(0), " & ", f.arg(1), SUM).text() + ")", ATOM);

            default ->
                name.startsWith(POWER_OF)
                        ? new Text(
                                name.substring(POWER_OF.length()) + "**"
                                        + text(f.arg(0)).within(ATOM),
                                PRODUCT)
                        : applied(f.called().spelling().orElse(name), f.args());
        };
    }

    private Variable listOf(Formula read) {
        return board.lists.keySet().stream()
                .filter(list -> read.called().equals(board.lists.get(list)))
                .findFirst()
                .orElseThrow();
    }

    private Text total(Total total) {
        Formula element =
                total.varying().stream().filter(Formula::isRead).findFirst().orElse(total.value());
        boolean isWhole = element.isRead()
                && total.low().equals(ZERO)
                && total.high().equals(plus(element.called().length(), -1));
        if (isWhole
                && total.guard().equals(TRUE)
                && total.value().equals(element.called().of(total.index()))) {
            return new Text(total.kind().word() + "(" + listOf(element).name() + ")", ATOM);
        }
        String loop = " for " + name(total.index()) + " in "
                + (isWhole
                        ? "indices(" + listOf(element).name() + ")"
                        : text(total.low()).within(SUM) + ".."
                                + text(total.high()).within(SUM));
        if (total.value().equals(ONE) && (total.kind() == Total.Kind.SUM || total.kind() == Total.Kind.ANY)) {
            return new Text(
                    (total.kind() == Total.Kind.SUM ? "count(" : "any(")
                            + text(total.guard()).text() + loop + ")",
                    ATOM);
        }
        return new Text(
                total.kind().word() + "(" + text(total.value()).text() + loop
                        + (total.guard().equals(TRUE)
                                ? ""
                                : " if " + text(total.guard()).within(OR)) + ")",
                ATOM);
    }

    private Text applied(String function, List<Formula> args) {
        return new Text(
                args.stream().map(arg -> text(arg).text()).collect(Collectors.joining(", ", function + "(", ")")),
                ATOM);
    }
}
