package dev.umpire.verifier.check;

import dev.umpire.rules.Value;
import dev.umpire.rules.play.Caps;
import dev.umpire.rules.play.Clipping;
import dev.umpire.rules.play.Words;
import dev.umpire.rules.tree.Clause;
import dev.umpire.rules.tree.Domain;
import dev.umpire.rules.tree.FileClaim;
import dev.umpire.rules.tree.Rules;
import dev.umpire.rules.tree.Variable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What a walk through some variables' values has covered, in the words of a report. */
public final class Coverage {
    private final Map<Variable, Domain> domains = new LinkedHashMap<>();
    private final Caps caps;
    private final Clipping clipping;

    private Coverage(Caps caps) {
        this.caps = caps;
        clipping = new Clipping(caps);
    }

    /** For a walk through the inputs. */
    public static Coverage ofInputs(Rules rules, Caps caps) {
        var coverage = new Coverage(caps);
        rules.inputs().forEach(input -> coverage.domains.put(input.variable(), input.limits()));
        return coverage;
    }

    /** For a walk through a claim's cases. */
    public static Coverage ofClaim(Rules rules, FileClaim claim, Caps caps) {
        Coverage coverage = claim.overInputs() ? ofInputs(rules, caps) : new Coverage(caps);
        for (Clause clause : claim.clauses()) {
            if (clause instanceof Clause.For loop) {
                coverage.add(loop.names(), loop.domain());
            }
        }
        return coverage;
    }

    /** Names that unpack a tuple of domains each get their own. Otherwise they share the whole. */
    private void add(List<Variable> names, Domain domain) {
        List<Domain> own =
                domain instanceof Domain.Product product && product.factors().size() == names.size()
                        ? product.factors()
                        : Collections.nCopies(names.size(), domain);
        IntStream.range(0, names.size()).forEach(i -> domains.put(names.get(i), own.get(i)));
    }

    /** What the walk must apply its caps with. */
    public Clipping clipping() {
        return clipping;
    }

    /** The variables in order, each with what it ranges over. */
    public Map<Variable, Domain> domains() {
        return Collections.unmodifiableMap(domains);
    }

    List<Variable> variables() {
        return List.copyOf(domains.keySet());
    }

    /** Whether a walk that came to its end has met everything within the true limits. */
    public boolean isWhole() {
        return clipping.leftNothingOut() && !endsAt64Bits();
    }

    /** What bounded a walk that came to its end, such as "n <= 10"; empty if it {@link #isWhole}. */
    public String bounds() {
        String met = capsMet();
        return !endsAt64Bits() ? met : met.isEmpty() ? "value that fits in 64 bits" : met + ", within 64 bits";
    }

    /** The range of a walk that was cut short after this case or input; the noun says which. */
    public String upTo(String noun, Map<String, Value> last) {
        String met = capsMet();
        return "every " + noun + (met.isEmpty() ? "" : " with " + met) + " in order up to " + Words.values(last);
    }

    /** The caps in force, to go in a line of progress, such as " (cap n <= 10)"; empty if there is none. */
    public String capsInForce() {
        List<String> all = caps.describe(variables(), Set.of());
        return all.isEmpty() ? "" : " (cap " + String.join(", ", all) + ")";
    }

    /** A range with no end goes on past the largest int, where a walk must stop unless a cap stops it before. */
    boolean endsAt64Bits() {
        return domains.entrySet().stream()
                .anyMatch(each -> hasEndlessInts(each.getValue())
                        && clipping.describe(List.of(each.getKey())).isEmpty());
    }

    /** Lengths do not count: a walk through ever longer lists ends only if no longer one exists. */
    private static boolean hasEndlessInts(Domain domain) {
        return domain instanceof Domain.Family family ? hasEndlessInts(family.values()) : domain.isEndless();
    }

    private String capsMet() {
        return String.join(", ", clipping.describe(variables()));
    }
}
