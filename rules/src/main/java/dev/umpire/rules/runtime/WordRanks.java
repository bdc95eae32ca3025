package dev.umpire.rules.runtime;

/**
 * Numbers the words of a {@link WordCode} with no gaps, shorter ones first. Eight elements of nine kinds then span 48
 * million cells, where their bits span 8 billion, so the table can be an array.
 */
public final class WordRanks {
    /** A table for this many bits stays in the first-level cache. */
    static final int CHUNK_BITS = 12;

    private final int bits;
    private final int chunkBits;

    /** A chunk is as many elements as fit in its bits. These turn one into its number, and back. */
    private final short[] ranks;

    private final short[] chunks;

    /** By the size of a word: the number of the first word of that size. */
    private final long[] firsts = new long[2 * Long.SIZE];

    /** The elements are less than the radix, and take no more bits than a chunk. */
    WordRanks(int bits, int radix) {
        this.bits = bits;
        chunkBits = CHUNK_BITS / bits * bits;
        ranks = new short[1 << chunkBits];
        chunks = new short[(int) Ints.power(radix, chunkBits / bits, 0)];
        for (int rank = 1; rank < chunks.length; rank++) {
            chunks[rank] = (short) (chunks[rank / radix] << bits | rank % radix);
            ranks[chunks[rank]] = (short) rank;
        }
        for (int size = 0; size <= WordCode.ROOM; size += bits) {
            firsts[size + bits] = size + bits > WordCode.ROOM ? Long.MAX_VALUE : firsts[size] * radix + 1;
        }
    }

    public long rankOf(long word) {
        int size = WordCode.size(word);
        long rank = firsts[size];
        long scale = 1;
        for (long rest = word ^ 1L << size; rest != 0; rest >>>= chunkBits) {
            rank += ranks[(int) rest & (ranks.length - 1)] * scale;
            scale *= chunks.length;
        }
        return rank;
    }

    @Override
    public String toString() {
        return "ranked";
    }

    public long wordAt(long rank) {
        int size = 0;
        while (firsts[size + bits] <= rank) {
            size += bits;
        }
        long word = 1L << size;
        int shift = 0;
        for (long rest = rank - firsts[size]; rest != 0; rest /= chunks.length) {
            word |= (long) chunks[(int) (rest % chunks.length)] << shift;
            shift += chunkBits;
        }
        return word;
    }
}
