package dev.umpire.judge;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Cases that are made when a program first needs them, and kept for the next program. */
final class Supply {
    private final Supplier<List<Case>> source;
    private final List<Case> cases = new ArrayList<>();
    private boolean isSpent;

    /** The source gives some more cases at each call, and none once it has run out. */
    Supply(Supplier<List<Case>> source) {
        this.source = source;
    }

    /** A supply that makes all its cases at once. */
    static Supply atOnce(Supplier<List<Case>> all) {
        Iterator<Supplier<List<Case>>> once = List.of(all).iterator();
        return new Supply(() -> once.hasNext() ? once.next().get() : List.of());
    }

    /** The case with this index, if there are that many. */
    Optional<Case> get(int index) {
        while (index >= cases.size() && !isSpent) {
            isSpent = !cases.addAll(source.get());
        }
        return index < cases.size() ? Optional.of(cases.get(index)) : Optional.empty();
    }
}
