package dev.umpire.judge.program;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Lists the fenced blocks of a Markdown page, each with the headings that it stands under. */
final class Blocks extends AbstractVisitor {
    /** Left in, a page's metadata would read as a heading. */
    private static final Pattern FRONT_MATTER = Pattern.compile("\\A(---|\\+\\+\\+) *\\n\\w+ *[:=](?s:.*?)\\n\\1 *\\n");

    /** Takes the language from {@code python}, {@code {.python}}, {@code python title=x} and {@code cpp:a.cpp}. */
    private static final Pattern TAG = Pattern.compile("[\\s{.]*(?:lang(?:uage)?-)?([\\w+#]*)");

    /** The summary of a folded section serves as a heading below the six real levels. */
    private static final int SUMMARY_LEVEL = 7;

    /** So does a paragraph that is all bold. */
    private static final int BOLD_LEVEL = 8;

    /**
     * In the order in which the parser must try them. HTML is left out: it would swallow a fence that follows
     * {@code <details>} without a blank line.
     */
    private static final List<Class<? extends org.commonmark.node.Block>> KINDS = List.of(
            BlockQuote.class,
            Heading.class,
            FencedCodeBlock.class,
            ThematicBreak.class,
            ListBlock.class,
            IndentedCodeBlock.class);

    private final List<Block> blocks = new ArrayList<>();
    private final TreeMap<Integer, String> headings = new TreeMap<>();

    private final List<Integer> lines;

    private Blocks(List<Integer> lines) {
        this.lines = lines;
    }

    /** The page's lines end in line feeds. */
    static List<Block> of(String page) {
        String body =
                FRONT_MATTER.matcher(page).replaceFirst(found -> found.group().replaceAll("[^\\n]", ""));
        var mended = new Fences(withoutComments(body));
        var visitor = new Blocks(mended.lines());
        Parser.builder()
                .enabledBlockTypes(new LinkedHashSet<>(KINDS))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .build()
                .parse(mended.text())
                .accept(visitor);
        return visitor.blocks;
    }

    /** Blanks the HTML comments that start a line: a reader of the page does not see the code in them. */
    private static String withoutComments(String page) {
        return Pattern.compile("(?ms)^<!--.*?-->")
                .matcher(page)
                .replaceAll(found -> found.group().replaceAll("[^\\n]", ""));
    }

    @Override
    public void visit(Heading heading) {
        enter(heading.getLevel(), heading);
    }

    @Override
    public void visit(Paragraph paragraph) {
        Node first = paragraph.getFirstChild();
        if (first instanceof StrongEmphasis && words(paragraph).equals(words(first))) {
            enter(BOLD_LEVEL, first);
        }
        for (Node node = first; node != null; node = node.getNext()) {
            if (isTag(node, "</details")) {
                headings.tailMap(SUMMARY_LEVEL).clear();
            } else if (isTag(node, "<summary")) {
                var summary = new StringBuilder();
                for (Node in = node; in != null && !isTag(in, "</summary"); in = in.getNext()) {
                    summary.append(words(in)).append(' ');
                }
                enter(SUMMARY_LEVEL, new Text(summary.toString()));
            }
        }
    }

    @Override
    public void visit(FencedCodeBlock fenced) {
        Matcher tag = TAG.matcher(Objects.requireNonNullElse(fenced.getInfo(), ""));
        blocks.add(new Block(
                blocks.size() + 1,
                lines.get(fenced.getSourceSpans().get(0).getLineIndex()),
                List.copyOf(headings.descendingMap().values()),
                // A page's summaries tend to be all alike.
                headings.descendingMap().entrySet().stream()
                        .filter(heading -> heading.getKey() != SUMMARY_LEVEL)
                        .map(Map.Entry::getValue)
                        .findFirst(),
                tag.lookingAt() ? tag.group(1).toLowerCase(Locale.ROOT) : "",
                // Code that is copied from a web page comes with no-break spaces, which no compiler takes.
                fenced.getLiteral().replace('\u00a0', ' ')));
    }

    private static boolean isTag(Node node, String start) {
        return node instanceof HtmlInline html
                && html.getLiteral().toLowerCase(Locale.ROOT).startsWith(start);
    }

    private void enter(int level, Node title) {
        headings.tailMap(level).clear();
        headings.put(level, words(title));
    }

    private static String words(Node node) {
        var words = new StringBuilder();
        node.accept(new AbstractVisitor() {
            @Override
            public void visit(Text text) {
                words.append(text.getLiteral());
            }

            @Override
            public void visit(Code code) {
                words.append(code.getLiteral());
            }
        });
        return words.toString().strip().replaceFirst("[:：]$", "");
    }
}
