package dev.umpire.prover.induction;

import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.List;

/** The comments that start a certificate. */
final class Heading implements Clause.Visitor<String> {
    private Heading() {}

    /** The lines, to which more may be added. */
    static List<String> of(Rules rules, FileClaim claim, String words, ClaimFormulas statement) {
        var written = new StringBuilder("  " + claim.condition().span().text());
        claim.clauses().forEach(clause -> written.append(clause.accept(new Heading())));
        List<String> heading = new ArrayList<>(List.of(
                "Claim " + claim.name() + " of \"" + rules.title() + "\", reading " + rules.reading() + ":",
                written.toString(),
                "Proved by " + words + ".",
                "Each script below denies what its first line says, and must be unsat.",
                "Ints are unbounded. A player is 0 (" + rules.players().get(0) + "), 1 ("
                        + rules.players().get(1) + ") or 2 (a draw)."));
        if (!statement.lists().isEmpty()) {
            heading.add(
                    "A list is a function from places to elements, and each of its totals is a symbol. docs/proofs.md lists the facts about totals.");
        }
        return heading;
    }

    @Override
    public String loop(Clause.For loop) {
        return " for " + loop.variable().name() + " in " + loop.domain().span().text();
    }

    @Override
    public String test(Clause.If test) {
        return " if " + test.condition().span().text();
    }

    @Override
    public String let(Clause.Let let) {
        return " let " + let.variable().name() + " = " + let.value().span().text();
    }
}
