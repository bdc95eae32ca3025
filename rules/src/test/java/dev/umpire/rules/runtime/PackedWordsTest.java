package dev.umpire.rules.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.umpire.bruteforce.indexed.Declined;
import dev.umpire.rules.Value;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedWordsTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 5, 7, 9, 100, 4095})
    void ranksNumberEveryWordOnce(int radix) {
        WordCode code = WordCode.ofInts(0, radix);
        WordRanks ranks = code.ranks(1).orElseThrow();
        for (long rank = 0; rank < 20_000; rank++) {
            long word = ranks.wordAt(rank);
            assertThat(code.pack(code.unpack(word, WordCode.size(word) / code.bits())))
                    .isEqualTo(word);
            assertThat(ranks.rankOf(word)).isEqualTo(rank);
        }
        long[] longest = new long[WordCode.ROOM / code.bits()];
        Arrays.fill(longest, radix - 1);
        assertThat(ranks.wordAt(ranks.rankOf(code.pack(longest)))).isEqualTo(code.pack(longest));
    }

    @Test
    void packedDigitsAreThoseOfTheText() {
        var random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            long number =
                    i % 2 == 0 ? (i - 10_000) * 500L : (random.nextLong() % 100_000_000_000_000L) >> random.nextInt(48);
            assertThat(PackedDigits.of(number))
                    .isEqualTo(PackedDigits.CODE.pack(
                            Value.of(Long.toString(number)).shared()));
        }
        assertThatThrownBy(() -> PackedDigits.of(Long.MIN_VALUE)).isInstanceOf(Declined.class);
    }
}
