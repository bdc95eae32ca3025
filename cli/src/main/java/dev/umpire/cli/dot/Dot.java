package dev.umpire.cli.dot;

import dev.umpire.bruteforce.Outcome;
import dev.umpire.cli.text.ExplainText;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Rules;
import dev.umpire.verifier.explain.GameGraph;
import dev.umpire.verifier.narration.Narration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A game graph in Graphviz's language. */
public final class Dot {
    private Dot() {}

    public static List<String> lines(Rules rules, GameGraph graph) {
        List<String> caption = new ArrayList<>();
        caption.add(Narration.underReading(rules.title(), rules.reading()));
        caption.add("Results are for the player to move. Bold arrows are best moves.");
        caption.addAll(shortfall(graph));
        List<String> lines = new ArrayList<>();
        lines.add("digraph game {");
        lines.add("  graph [label=" + label(caption) + ", labelloc=t, fontname=Helvetica];");
        lines.add("  node [fontname=Helvetica, fillcolor=gray85];");
        lines.add("  edge [fontname=Helvetica, fontsize=10, color=gray55];");
        for (int i = 0; i < graph.nodes().size(); i++) {
            lines.add("  p" + i + " [" + attributes(graph.nodes().get(i)) + "];");
        }
        for (GameGraph.Edge edge : graph.edges()) {
            List<String> words = new ArrayList<>(edge.rule().stream().toList());
            if (edge.gain() != 0) {
                words.add("gain " + edge.gain());
            }
            var attributes = new StringJoiner(", ", " [", "]").setEmptyValue("");
            if (!words.isEmpty()) {
                attributes.add("label=" + label(words));
            }
            if (edge.isBest()) {
                attributes.add("color=black, penwidth=2.5");
            }
            lines.add("  p" + edge.from() + " -> p" + edge.to() + attributes + ";");
        }
        lines.add("}");
        return lines;
    }

    /** What the graph leaves out. */
    public static List<String> shortfall(GameGraph graph) {
        List<String> notes = new ArrayList<>();
        if (!graph.isWhole()) {
            notes.add("the graph is cut at " + Words.count(graph.nodes().size(), "position") + " and "
                    + Words.count(graph.edges().size(), "move") + "; dashed positions have more moves");
        }
        if (!graph.isSolved()) {
            notes.add("search reached a limit, so some positions are undecided");
        }
        return notes;
    }

    private static String attributes(GameGraph.DrawnPosition node) {
        List<String> words = new ArrayList<>(List.of(node.label().split("\n", -1)));
        boolean hasRows = words.size() > 1;
        node.turn().ifPresent(player -> words.add(player + " to move"));
        words.add(node.worth()
                .map(worth -> (worth.finalResult().isPresent() ? "" : worth.result() + ", ")
                        + ExplainText.number(worth).orElse(""))
                .map(text -> text.replaceFirst(", $", ""))
                .orElse("undecided"));
        String shape = node.worth()
                .map(worth -> switch (worth.finalResult().isPresent() ? Outcome.WIN : worth.outcome()) {
                    case WIN -> "ellipse";
                    case LOSS -> "box";
                    case DRAW -> "hexagon";
                })
                .orElse("note");
        String style = (node.allMoves() ? "solid" : "dashed") + (shape.equals("box") ? ",filled" : "");
        return "label=" + label(words) + ", shape=" + shape + ", style=\"" + style + "\""
                + (hasRows ? ", fontname=Courier" : "");
    }

    /** Graphviz reads backslash escapes and HTML entities even in a plain label. */
    private static String label(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;"))
                .collect(Collectors.joining("\\n", "\"", "\""));
    }
}
