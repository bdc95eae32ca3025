package dev.umpire.prover.induction;

import dev.umpire.prover.logic.Decision;
import dev.umpire.prover.logic.Formula;
import dev.umpire.prover.logic.Obligation;
import dev.umpire.prover.logic.Script;
import dev.umpire.prover.logic.Session;
import dev.umpire.prover.translate.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The obligations of a proof that Z3 has found valid. Any other answer is a {@link NotShown}. */
final class Ledger {
    /** An obligation that was not shown. */
    static final class NotShown extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Optional<Decision.Broken> where;

        NotShown(String reason, Optional<Decision.Broken> where) {
            super(reason, null, false, false);
            this.where = where;
        }

        String reason() {
            return String.valueOf(getMessage());
        }

        /** Small values at which it seems to fail. */
        Optional<Decision.Broken> where() {
            return where;
        }
    }

    final Session session;
    private final List<Script> scripts = new ArrayList<>();

    Ledger(Session session) {
        this.session = session;
    }

    /**
     * Proves an obligation and records it.
     *
     * @param small the symbols to make small in a counterexample
     * @param complaint says what is wrong, given one
     */
    void require(Obligation obligation, List<Formula> small, Function<Decision.Broken, String> complaint) {
        Decision answer = attempt(obligation);
        if (answer instanceof Decision.Broken broken) {
            if (obligation.usesList()) {
                throw new NotShown("the totals of a list do not show that " + obligation.title(), Optional.of(broken));
            }
            Decision.Broken smallest = session.shrink(obligation, broken, small);
            if (obligation.isReallyBrokenBy(smallest)) {
                throw new NotShown(complaint.apply(smallest), Optional.of(smallest));
            }

            if (obligation.opaque().isEmpty()) {
                throw undecided(obligation, Optional.of(smallest));
            }
            throw tooLittleKnown(obligation, Optional.of(broken).filter(obligation::isReallyBrokenBy));
        }
        if (!(answer instanceof Decision.Valid)) {
            throw undecided(obligation, Optional.empty());
        }
    }

    static NotShown tooLittleKnown(Obligation obligation, Optional<Decision.Broken> where) {
        return new NotShown(
                "Z3 is told too little of " + String.join(", ", obligation.opaque()) + " to show that "
                        + obligation.title(),
                where);
    }

    static NotShown undecided(Obligation obligation, Optional<Decision.Broken> where) {
        return new NotShown("Z3 could not decide whether " + obligation.title(), where);
    }

    /** Proves that nothing goes wrong in evaluation, given a premise. */
    void requireAll(
            String title,
            List<Formula> premises,
            List<Check> checks,
            List<Formula> small,
            Function<Decision.Broken, String> place) {
        Decision answer = checks.isEmpty() ? null : attempt(new Obligation(title, premises, Check.all(checks)));
        if (answer != null && !(answer instanceof Decision.Valid)) {
            // One by one they are easier, and the first that fails can be named.
            for (Check check : checks) {
                require(new Obligation(title, premises, check.holds()), small, at -> check.words() + place.apply(at));
            }
        }
    }

    /** Records an obligation if it is valid. */
    Decision attempt(Obligation obligation) {
        Decision answer = session.decide(obligation);
        if (answer instanceof Decision.Valid valid) {
            scripts.add(valid.script());
        }
        return answer;
    }

    /** Records a script that was found unsatisfiable in another session. */
    void add(Script script) {
        scripts.add(script);
    }

    int size() {
        return scripts.size();
    }

    /** Forgets what was recorded for an argument that came to nothing. */
    void keepFirst(int count) {
        scripts.subList(count, scripts.size()).clear();
    }

    /** The scripts, each whole, under these lines of comment. */
    String certificate(List<String> heading) {
        var text = new StringBuilder();
        heading.forEach(line -> text.append(Script.comment(line)));
        for (int i = 0; i < scripts.size(); i++) {
            text.append(i == 0 ? "\n" : "(reset)\n\n").append(scripts.get(i).text());
        }
        return text.toString();
    }
}
