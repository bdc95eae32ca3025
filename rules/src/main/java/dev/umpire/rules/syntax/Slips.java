package dev.umpire.rules.syntax;

import java.text.Normalizer;
import java.util.Optional;

/** Mends for what people write from habit: other languages' operators, and a problem statement's notation. */
final class Slips {
    private static final String IMPLIES = "for \"A implies B\" in a claim, write `B if A`";

    private Slips() {}

    /** For two characters that look like one operator, and are none. */
    static Optional<String> ofPair(String pair) {
        return Optional.ofNullable(
                switch (pair) {
                    case "=>" -> "write `>=` to compare, or `->` in a move; " + IMPLIES;
                    case "=<" -> "write `<=`";
                    case "<>" -> "write `!=`";
                    case "+=", "-=", "*=" -> "a move gives the new value: `move n -> n " + pair.charAt(0) + " 1`";
                    case "/*" -> "a comment starts with `#`";
                    default -> null;
                });
    }

    /** For a character that has no meaning. */
    static String ofCharacter(int c) {
        return switch (c) {
            case '{', '}' -> "there are no sets or blocks; write a list, as in `[1, 3, 4]`";
            case '.', '…' -> "a range is `1..n`, and a function is called as `count(a, x)`, never `a.count(x)`";
            case '?' -> "write `a if condition else b`";
            case '~' -> "write `-x - 1`";
            case '⊕' -> "write `xor(a, b)`";
            case '–', '—' -> "write a minus sign, `-`";
            case '·', '⋅' -> "write `*`";
            case '÷' -> "write `//`";
            case '∈' -> "write `in`";
            case '⩽', '≦' -> "write `<=`";
            case '⩾', '≧' -> "write `>=`";
            case '⌊', '⌋' -> "`a // b` rounds down";
            case '\\' -> "to continue a statement, indent the next line";
            default -> {
                String plain = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
                if (plain.matches("[0-9]") && Character.getType(c) == Character.OTHER_NUMBER) {
                    yield "write a power with `**`";
                }
                yield c > 127 && plain.matches("[!-~]")
                        ? "write the plain `" + plain + "`"
                        : "delete it, or start a comment with `#`";
            }
        };
    }

    /** For a word that stands where an operator or a bracket should. */
    static Optional<String> ofWord(String word) {
        return Optional.ofNullable(
                switch (word) {
                    case "xor" -> "write `xor(a, b)`";
                    case "mod" -> "write `%`";
                    case "div" -> "write `//`";
                    case "is" -> "write `==` or `!=`";
                    case "wins", "loses" -> "write `winner == Alice`; `wins` alone is about the player to move";
                    case "iff" -> "write `A == (B)`";
                    case "implies" -> IMPLIES;
                    case "where", "when", "whenever" -> "write `if`";
                    case "unless" -> "write `if not`";
                    case "then", "elif" -> "a choice is written `a if condition else b`";
                    case "to" -> "write `..` in a range, and `->` in a move";
                    case "AND", "OR" -> "write it in small letters";
                    default -> null;
                });
    }

    /** For what is left over when a statement with this keyword is complete. */
    static String afterStatement(String keyword, Token token) {
        boolean hasClauses = keyword.equals("move") || keyword.equals("claim");
        return switch (token.kind() == Token.Kind.TEXT ? "" : token.text()) {
            case "gain" -> "`gain` belongs in a move, before its clauses";
            case "again" -> "`again` belongs in a move, after its values and any gain, and before its clauses";
            case ")", "]" -> "no bracket is open here; delete it, or add the one that it closes";
            case ";" -> "a statement ends with its line";
            case ":" -> "delete it";
            case "(" -> "write a product with `*`";
            case "else" -> "a choice is written `a if condition else b`";
            case "if" -> "a choice needs its `else`, and conditions are joined with `and`";
            case "for", "let" -> "clauses belong in moves, claims and generators, as in `any(x > 0 for x in a)`";
            case "step" -> "`step` follows a range, as in `1..n step 2`";
            case "->" -> keyword.equals("claim") ? IMPLIES : "only a move has an arrow, and it has one";
            case "," ->
                keyword.equals("players")
                        ? "a game has two players"
                        : hasClauses
                                ? "join conditions with `and`; clauses take no commas between them"
                                : "join conditions with `and`, or put a list in square brackets";
            default -> "an operator, a `,` or a `#` may be missing before it";
        };
    }
}
