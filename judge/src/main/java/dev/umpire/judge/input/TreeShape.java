package dev.umpire.judge.input;

import java.util.Arrays;
import java.util.Random;

/** The trees that problem setters use. The vertices count from 0, the root, and each has a lesser parent. */
enum TreeShape {
    /** Each vertex hangs from any earlier one, which gives a depth of about log n. */
    RANDOM,
    PATH,
    STAR,
    CATERPILLAR,
    BINARY,
    BROOM,
    /** Each vertex hangs from one of the last few, which gives a long, bushy trunk. */
    DEEP,
    /** Several paths from the root. */
    SPIDER;

    /** The shapes in order, and then round again. */
    static TreeShape numbered(int number) {
        return values()[number % values().length];
    }

    /** Entry i is the parent of vertex i + 1. */
    int[] parents(int edges, Random random) {
        int spine = (edges + 1) / 2;
        int legs = 2 + random.nextInt(4);
        int[] parents = new int[edges];
        Arrays.setAll(parents, i -> switch (this) {
            case RANDOM -> random.nextInt(i + 1);
            case PATH -> i;
            case STAR -> 0;
            case CATERPILLAR -> i <= spine ? i : random.nextInt(spine + 1);
            case BINARY -> i / 2;
            case BROOM -> Math.min(i, spine);
            case DEEP -> Math.max(0, i - random.nextInt(legs));
            case SPIDER -> Math.max(0, i + 1 - legs);
        });
        return parents;
    }
}
