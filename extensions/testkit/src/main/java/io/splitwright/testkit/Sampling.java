package io.splitwright.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Which cuts to try: all of them up to {@code everyCutUpTo} cuts, else a sample of {@code sampleSize}. */
record Sampling(int everyCutUpTo, int sampleSize, long seed) {
    static final Sampling DEFAULT = new Sampling(4096, 256, 0);

    Sampling withSeed(long newSeed) {
        return new Sampling(everyCutUpTo, sampleSize, newSeed);
    }

    Sample start() {
        return new Sample(this);
    }

    /** Takes the offsets of a file's records as they are read, so as to aim cuts at them: most faults lie there. */
    static final class Sample implements LongConsumer {
        private static final int RECORD_STARTS = 256;

        private final Sampling sampling;
        private final Random random;
        private final List<Long> recordStarts = new ArrayList<>();
        private long seen;

        private Sample(Sampling sampling) {
            this.sampling = sampling;
            this.random = new Random(sampling.seed());
        }

        @Override
        public void accept(long offset) {
            long slot = random.nextLong(++seen);
            if (recordStarts.size() < RECORD_STARTS) {
                recordStarts.add(offset);
            } else if (slot < RECORD_STARTS) {
                recordStarts.set((int) slot, offset);
            }
        }

        /** Ascending offsets inside a file of this length. */
        List<Long> cuts(long length) {
            if (length - 1 <= sampling.everyCutUpTo()) {
                return LongStream.range(1, length).boxed().toList();
            }
            TreeSet<Long> cuts = new TreeSet<>();
            for (int turn = 0; cuts.size() < sampling.sampleSize(); turn++) {
                long middle = aim(turn, length);
                for (long cut = middle - 2; cut <= middle + 1 && cuts.size() < sampling.sampleSize(); cut++) {
                    if (cut > 0 && cut < length) {
                        cuts.add(cut);
                    }
                }
            }
            return List.copyOf(cuts);
        }

        private long aim(int turn, long length) {
            return switch (turn % 8) {
                case 0, 3, 5 ->
                    recordStarts.isEmpty()
                            ? random.nextLong(length)
                            : recordStarts.get(random.nextInt(recordStarts.size()));
                // Headers and byte-order marks lie at the start, an unfinished record at the end.
                case 2 -> 3L + turn / 8 * 4L;
                case 6 -> length - 2 - turn / 8 * 4L;
                // Buffers end at powers of two.
                case 7 -> Long.highestOneBit(length) >> (turn / 8 % 32);
                default -> random.nextLong(length);
            };
        }
    }
}
