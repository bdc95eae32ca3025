package dev.umpire.rules;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A piece of work under way, which another thread can ask about in order to show progress. Activities nest, also across
 * the threads that their work starts. The words are made only when somebody asks, so a search pays nothing for them.
 */
public final class Activity {
    private static final InheritableThreadLocal<Activity> CURRENT = new InheritableThreadLocal<>() {
        @Override
        protected Activity initialValue() {
            return new Activity(() -> "");
        }
    };

    private final Supplier<String> words;
    private final Queue<Activity> parts = new ConcurrentLinkedQueue<>();
    private volatile String note = "";

    private Activity(Supplier<String> words) {
        this.words = words;
    }

    /** The innermost activity of this thread. */
    public static Activity current() {
        return CURRENT.get();
    }

    /** Runs work as a part of the current activity. The words are called for on another thread, while it runs. */
    public static <T> T during(Supplier<String> words, Supplier<T> work) {
        Activity whole = current();
        var part = new Activity(words);
        whole.parts.add(part);
        CURRENT.set(part);
        try {
            return work.get();
        } finally {
            CURRENT.set(whole);
            whole.parts.remove(part);
        }
    }

    /** Adds a detail to the current activity, in place of any earlier one. */
    public static void note(String detail) {
        current().note = detail;
    }

    /** This activity and, of its parts, the one that has run longest, and so on inwards. */
    public String describe() {
        Activity oldest = parts.peek();
        return Stream.of(words.get(), oldest == null ? note : oldest.describe())
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(": "));
    }
}
