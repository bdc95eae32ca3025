package dev.umpire.prover.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Takes two prefixes for one state if the table has the same continuations for both, as far as it goes. */
final class StateMerging {
    private StateMerging() {}

    /** Empty if the table is too short to close the automaton, or if that needs more states than allowed. */
    static Optional<Hypothesis> of(KnownWords table, int mostStates) {
        List<int[]> prefixes = new ArrayList<>(List.of(new int[0]));
        List<int[]> futures = new ArrayList<>(List.of(table.continuations(new int[0])));
        List<int[]> next = new ArrayList<>();
        for (int state = 0; state < prefixes.size(); state++) {
            if (prefixes.get(state).length == table.length || prefixes.size() > mostStates) {
                return Optional.empty();
            }
            next.add(new int[table.letters]);
            for (int letter = 0; letter < table.letters; letter++) {
                int[] longer = LStar.joined(prefixes.get(state), new int[] {letter});
                int[] future = table.continuations(longer);
                int same = 0;
                while (same < futures.size()
                        && !Arrays.equals(future, 0, future.length, futures.get(same), 0, future.length)) {
                    same++;
                }
                if (same == futures.size()) {
                    prefixes.add(longer);
                    futures.add(future);
                }
                next.get(state)[letter] = same;
            }
        }
        return Optional.of(
                new Hypothesis(next, futures.stream().map(KnownWords::isMember).toList()));
    }
}
