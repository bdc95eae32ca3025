package dev.umpire.judge.input;

import dev.umpire.rules.Value;
import dev.umpire.rules.family.Sizes;
import dev.umpire.rules.runtime.Bindings;
import dev.umpire.rules.runtime.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Seeded inputs that meet every limit and every {@code require}. Whatever draws may throw as evaluating does. */
public final class InputSampler {
    /** How often an input is drawn afresh after its repair has failed. */
    private static final int DRAWS = 3;

    private static final int PATIENCE_TO_AIM = 12;

    private final InputLimits limits;
    private final List<Requirement> requirements;
    private final List<RandomValues.Purpose> purposes;
    private final Random random;
    private final RandomValues values;
    private final HillClimb climb;
    private Optional<String> obstacle = Optional.empty();

    public InputSampler(InputLimits limits, Random random) {
        this.limits = limits;
        this.random = random;
        requirements = limits.requirements();
        purposes = IntStream.range(0, limits.count()).mapToObj(limits::purpose).toList();
        values = new RandomValues(random, limits.arena().budget());
        climb = new HillClimb(limits, random);
    }

    public Optional<Draft> draw(Scale scale) {
        return complete(Draft.empty(), scale);
    }

    /** The same input with another query. It costs no more than the query does. */
    public Optional<Draft> drawQuery(Draft input, Scale scale) {
        return complete(input.first(limits.beforeQuery()), scale);
    }

    /** An input much like one that is known to be legal. */
    public Optional<Draft> mutate(Draft legal) {
        return climb.mutated(legal, random.nextInt(limits.count())).flatMap(draft -> repaired(draft, 0));
    }

    /** The input with each list of ints and each text sorted, if that is legal. */
    public Optional<Draft> sorted(Draft legal) {
        return limits.legal(
                legal,
                legal.written().stream()
                        .map(value -> value.isFlat() && !value.isTuple()
                                ? ValueNumbers.with(
                                        value,
                                        LongStream.of(value.shared()).sorted().toArray())
                                : value)
                        .toList());
    }

    /** The input with some of the start, or of the end, cut off its longest sequence and those that are as long. */
    public Optional<Draft> shorten(Draft legal, boolean atStart) {
        int length = legal.written().stream()
                .filter(ValueNumbers::hasLength)
                .mapToInt(Value::length)
                .max()
                .orElse(0);
        int cut = random.nextInt(1 + length / 2);
        int[] piece = atStart ? new int[] {0, cut} : new int[] {length - cut, length};
        return limits.legal(
                legal,
                legal.written().stream()
                        .map(value -> Smaller.cutAlike(value, length, piece))
                        .toList());
    }

    /**
     * Inputs like this one at which a gap is about -1, 0 and 1. There are none if it is that near already, since chance
     * then finds the edge unaided.
     */
    public List<Draft> aim(Draft legal, ToLongFunction<Bindings> gap) {
        List<Draft> aimed = new ArrayList<>();
        if (IntSet.magnitude(gap.applyAsLong(legal.bindings())) > 1) {
            Draft draft = legal;
            List<Integer> all = IntStream.range(0, limits.count()).boxed().toList();
            for (long target : new long[] {0, -1, 1}) {
                draft = climb.toZero(draft, all, bindings -> gap.applyAsLong(bindings) - target, PATIENCE_TO_AIM);
                repaired(draft, 0).ifPresent(aimed::add);
            }
        }
        return aimed;
    }

    /** The last condition that could not be met, if a draw has failed for that reason. */
    public Optional<String> obstacle() {
        return obstacle;
    }

    /** A condition is met as soon as its inputs are drawn: {@code n * m <= 10**5} must come before a grid of that size. */
    private Optional<Draft> complete(Draft start, Scale scale) {
        Optional<Draft> draft = Optional.of(start);
        for (int index = start.written().size(); index < limits.count() && draft.isPresent(); index++) {
            Draft earlier = draft.get();
            RandomValues.Purpose purpose = purposes.get(index);
            draft = Optional.empty();
            for (int draws = 0; draws < DRAWS && draft.isEmpty(); draws++) {
                Scale shaped = draws == 0 || scale.shape().isEmpty()
                        ? scale
                        : Scale.largest(scale.values(), scale.lengths(), random.nextInt(Short.MAX_VALUE));
                draft = limits.extend(earlier, set -> values.draw(set, shaped, purpose))
                        .flatMap(drawn -> repaired(drawn, start.written().size()));
            }
        }
        return draft;
    }

    /** Changes the inputs from this index on until the draft meets each condition that it has the values for. */
    private Optional<Draft> repaired(Draft broken, int fixed) {
        List<Requirement> due = requirements.stream()
                .filter(each ->
                        each.last() >= fixed && each.last() < broken.written().size())
                .toList();
        if (firstBroken(due, broken).isEmpty()) {
            return Optional.of(broken);
        }
        // The budget may well run out during the repair.
        Optional<String> before = obstacle;
        obstacle = firstBroken(due, broken);
        Draft draft = broken;
        // Mending one condition may break another.
        for (int i = 0; i < due.size() * Math.min(2, due.size()); i++) {
            draft = due.get(i % due.size()).mended(draft, random);
        }
        Draft mended = draft;
        List<Integer> movable = due.stream()
                .filter(each -> !each.holds(mended.bindings()))
                .flatMap(each -> each.inputs().stream())
                .filter(index -> index >= fixed)
                .distinct()
                .toList();
        long numbers = movable.stream()
                .mapToLong(index -> 1 + mended.written().get(index).weight())
                .sum();
        ToLongFunction<Bindings> shortfall = bindings ->
                due.stream().mapToLong(each -> each.shortfall(bindings)).reduce(0, Sizes::plus);
        Draft climbed =
                climb.toZero(mended, movable, shortfall, numbers > 1000 ? 10 : 15 + (int) Math.min(2 * numbers, 30));
        Optional<String> still = firstBroken(due, climbed);
        obstacle = still.or(() -> before);
        return still.isEmpty() ? Optional.of(climbed) : Optional.empty();
    }

    private static Optional<String> firstBroken(List<Requirement> requirements, Draft draft) {
        return requirements.stream()
                .filter(each -> !each.holds(draft.bindings()))
                .findFirst()
                .map(Requirement::text);
    }
}
