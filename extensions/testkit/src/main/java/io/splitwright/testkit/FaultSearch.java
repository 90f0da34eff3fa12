package io.splitwright.testkit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.InputSplit;

/** Looks for the smallest cut under which a file reads otherwise than whole. */
final class FaultSearch {
    /** Trying a cut alone reads the whole file, so a large file gets most of its cuts in a few shared passes. */
    private static final long BYTES_FOR_LONE_CUTS = 64L << 20;
    /** Taking every n-th cut at once gives splits with a cut at both ends, some of them inside one record. */
    private static final int[] STRIDES = {1, 3, 7};

    private static final long MOST_SPLITS_IN_A_PLAN = 4096;

    private final Workbench<?> bench;
    private final Sampling.Sample sample;

    FaultSearch(Workbench<?> bench, Sampling sampling) {
        this.bench = bench;
        this.sample = sampling.start();
    }

    CutReport run(boolean allowsFailure) throws IOException, InterruptedException {
        Cutting cutting = Cutting.of(bench);
        List<InputSplit> uncut =
                cutting instanceof Cutting.Anywhere ? bench.cutAt(List.of()) : bench.plan(bench.length() + 1);
        Digest whole = Digest.of(bench, uncut, sample);
        Exception failure = whole.failure();
        if (failure != null && !allowsFailure) {
            throw new IOException(bench.path() + " cannot be read even whole: " + Phrases.cause(failure), failure);
        }
        Comparison comparison = new Comparison(bench, uncut, whole);
        if (cutting instanceof Cutting.Never never) {
            return comparison.report(0, Optional.of(never.reason()), Optional.empty());
        }
        List<Long> cuts = sample.cuts(bench.length());
        return cutting instanceof Cutting.Anywhere ? tryOffsets(comparison, cuts) : trySplitSizes(comparison, cuts);
    }

    private CutReport tryOffsets(Comparison comparison, List<Long> cuts) throws IOException, InterruptedException {
        List<Long> alone = affordable(cuts);
        List<Long> worst = List.of();
        for (int i = 0; i < alone.size() && worst.isEmpty(); i++) {
            worst = breaks(comparison, alone.subList(i, i + 1)) ? alone.subList(i, i + 1) : worst;
        }
        if (worst.isEmpty()) {
            worst = together(comparison, cuts);
        } else if (alone.size() < cuts.size()) {
            List<Long> earlier = together(comparison, cuts.subList(0, cuts.indexOf(worst.get(0))));
            worst = earlier.isEmpty() ? worst : earlier;
        }
        Optional<CutFault> fault = worst.isEmpty()
                ? Optional.empty()
                : Optional.of(comparison.explain(worst, describe(worst), bench.cutAt(worst)));
        return comparison.report(cuts.size(), Optional.empty(), fault);
    }

    private CutReport trySplitSizes(Comparison comparison, List<Long> cuts) throws IOException, InterruptedException {
        long smallest = bench.length() / MOST_SPLITS_IN_A_PLAN;
        List<Long> sizes = affordable(
                cuts.stream().map(cut -> Math.max(cut, smallest)).distinct().toList());
        Set<String> plans = new HashSet<>();
        for (long size : sizes) {
            List<InputSplit> splits = bench.plan(size);
            if (plans.add(splits.toString()) && comparison.differs(splits)) {
                CutFault fault = comparison.explain(List.of(size), "a split size of " + size, splits);
                return comparison.report(sizes.size(), Optional.empty(), Optional.of(fault));
            }
        }
        return comparison.report(sizes.size(), Optional.empty(), Optional.empty());
    }

    /** Gives few cuts that break the reading together, or none. */
    private List<Long> together(Comparison comparison, List<Long> cuts) throws IOException, InterruptedException {
        for (int stride : STRIDES) {
            List<Long> some = IntStream.range(0, cuts.size())
                    .filter(i -> i % stride == 0)
                    .mapToObj(cuts::get)
                    .toList();
            if (!some.isEmpty() && breaks(comparison, some)) {
                return shrink(comparison, some);
            }
        }
        return List.of();
    }

    /** Drops cuts from the end, then from the start, by halves, for as long as the rest still breaks the reading. */
    private List<Long> shrink(Comparison comparison, List<Long> broken) throws IOException, InterruptedException {
        List<Long> kept = broken;
        for (int step = Integer.highestOneBit(kept.size()); step > 0; step /= 2) {
            if (step < kept.size() && breaks(comparison, kept.subList(0, kept.size() - step))) {
                kept = kept.subList(0, kept.size() - step);
            }
        }
        for (int step = Integer.highestOneBit(kept.size()); step > 0; step /= 2) {
            if (step < kept.size() && breaks(comparison, kept.subList(step, kept.size()))) {
                kept = kept.subList(step, kept.size());
            }
        }
        return kept;
    }

    private boolean breaks(Comparison comparison, List<Long> cuts) throws IOException, InterruptedException {
        return comparison.differs(bench.cutAt(cuts));
    }

    /** An even spread of as many cuts as can each have a reading of their own. */
    private List<Long> affordable(List<Long> cuts) {
        long count = Math.min(cuts.size(), Math.max(2, BYTES_FOR_LONE_CUTS / bench.length()));
        List<Long> spread = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            spread.add(cuts.get((int) (i * cuts.size() / count)));
        }
        return spread;
    }

    private static String describe(List<Long> cuts) {
        if (cuts.size() == 1) {
            return "a cut at offset " + cuts.get(0);
        }
        long last = cuts.get(cuts.size() - 1);
        return cuts.size() == 2
                ? "cutting at both " + cuts.get(0) + " and " + last
                : "cutting at " + cuts.size() + " offsets from " + cuts.get(0) + " to " + last;
    }
}
