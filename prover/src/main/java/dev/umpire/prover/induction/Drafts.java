package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Definition;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Names;
import dev.umpire.prover.logic.OutOfReach;
import dev.umpire.prover.translate.ClaimFormulas;
import dev.umpire.prover.translate.Coordinates;
import dev.umpire.prover.translate.Measure;
import dev.umpire.prover.translate.Summaries;
import dev.umpire.prover.translate.Valuation;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Translates claims before any position's value is known. An opaque function stands for that value. */
public final class Drafts {
    /** How many of a file's other claims are read for hints. */
    private static final int MOST_HINTS = 20;

    private final Rules rules;
    private final FileClaim claim;
    private final Coordinates coordinates;
    private final Names names = Names.forDrafts();
    private @Nullable Definition unknown;

    public Drafts(Rules rules, FileClaim claim, Coordinates coordinates) {
        this.coordinates = coordinates;
        this.rules = rules;
        this.claim = claim;
    }

    /** The call that stands for the value of a position. */
    Formula value(List<Formula> position) {
        if (unknown == null) {
            List<Formula> parameters = position.stream()
                    .map(each -> names.symbol("at", each.isBool()))
                    .toList();
            unknown = Definition.opaque(names.fresh("value"), "", parameters, null);
        }
        return unknown.of(position);
    }

    boolean isValue(Formula formula) {
        return formula.head() == Formula.Head.CALL && formula.called().equals(unknown);
    }

    /** Adds to the coordinates the totals of lists that the claims and the rules speak of. */
    void summariseLists() {
        Summaries.add(coordinates, rules, all(Measure.of(claim, rules.mechanics())), names);
        unknown = null;
    }

    /** The claim itself. */
    ClaimFormulas first() {
        return first(Measure.of(claim, rules.mechanics()));
    }

    /** The claim itself, with its questions answered in this measure. */
    public ClaimFormulas first(Measure measure) {
        return new ClaimFormulas(rules, claim, names, new Valuation(coordinates, measure, this::value));
    }

    /** The claim, and then those of the file's other claims that can be translated. */
    List<ClaimFormulas> all(Measure measure) {
        List<ClaimFormulas> drafts = new ArrayList<>(List.of(first(measure)));
        rules.claims().stream()
                .filter(other -> !other.name().equals(claim.name()))
                .limit(MOST_HINTS)
                .forEach(other -> draftOf(other, measure).ifPresent(drafts::add));
        return drafts;
    }

    private Optional<ClaimFormulas> draftOf(FileClaim other, Measure measure) {
        try {
            return Optional.of(
                    new ClaimFormulas(rules, other, names, new Valuation(coordinates, measure, this::value)));
        } catch (OutOfReach e) {
            return Optional.empty();
        }
    }
}
