package dev.umpire.bruteforce.indexed;

import dev.umpire.bruteforce.Budget;
import java.util.Arrays;

/**
 * For each cell, the list of cells that move to it, each as its distance from the cell. Most cells have the same
 * distances as many others, so lists share their links, and the moves take far less than a word each.
 */
final class Predecessors {
    /** The end of a list. */
    static final int NONE = 0;

    private final Budget budget;
    private int[] heads = {};

    /** Pairs: a distance, and the next link. A link is its offset here. */
    private int[] links = new int[2];

    private int linksEnd;

    /** Links made lately, by a hash of their pairs. */
    private int[] recent = {};

    Predecessors(Budget budget) {
        this.budget = budget;
    }

    /** Gives this many cells an empty list each. */
    void reset(int cells) {
        if (heads.length != cells) {
            clear();
            int slots = Math.min(1 << 16, 2 * Integer.highestOneBit(Math.min(cells, 1 << 16)));
            budget.reserve((long) Integer.BYTES * (cells + slots));
            heads = new int[cells];
            recent = new int[slots];
        }
        Arrays.fill(heads, NONE);
        Arrays.fill(recent, NONE);
        linksEnd = 2;
    }

    void add(int to, int distance) {
        int rest = heads[to];
        int slot = (((distance * 0x9E3779B9 + rest) * 0x85EBCA6B) >>> 16) & (recent.length - 1);
        int link = recent[slot];
        if (link == NONE || links[link] != distance || links[link + 1] != rest) {
            link = append(distance, rest);
            recent[slot] = link;
        }
        heads[to] = link;
    }

    int first(int cell) {
        return heads[cell];
    }

    int next(int link) {
        return links[link + 1];
    }

    int distance(int link) {
        return links[link];
    }

    void clear() {
        budget.release((long) Integer.BYTES * ((long) heads.length + recent.length + links.length - 2));
        heads = new int[0];
        recent = new int[0];
        links = new int[2];
    }

    private int append(int distance, int rest) {
        if (linksEnd == links.length) {
            if (links.length > Integer.MAX_VALUE / 2) {
                throw budget.outOfMemory();
            }
            budget.reserve((long) Integer.BYTES * links.length);
            links = Arrays.copyOf(links, 2 * links.length);
        }
        links[linksEnd] = distance;
        links[linksEnd + 1] = rest;
        linksEnd += 2;
        return linksEnd - 2;
    }
}
