package io.splitwright.testkit;

import io.splitwright.testkit.CutFault.Kind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.mapreduce.InputSplit;

/** Holds other readings of a file against the uncut one, and says how they differ. */
final class Comparison {
    private final Workbench<?> bench;
    private final List<InputSplit> uncut;
    private final Digest whole;

    Comparison(Workbench<?> bench, List<InputSplit> uncut, Digest whole) {
        this.bench = bench;
        this.uncut = uncut;
        this.whole = whole;
    }

    boolean differs(List<InputSplit> splits) throws IOException, InterruptedException {
        return !whole.agreesWith(Digest.of(bench, splits, offset -> {}));
    }

    CutReport report(int cutsTried, Optional<String> whyNotCut, Optional<CutFault> fault) {
        return new CutReport(
                bench.path(),
                bench.length(),
                whole.records(),
                whole.rejected(),
                Optional.ofNullable(whole.failure()),
                cutsTried,
                whyNotCut,
                fault);
    }

    /** Describes splits that {@link #differs} is true for. */
    CutFault explain(List<Long> cuts, String where, List<InputSplit> splits) throws IOException, InterruptedException {
        Digest cut = Digest.of(bench, splits, offset -> {});
        Exception failure = cut.failure();
        if (failure != null) {
            String message = where + " makes the reading fail: " + Phrases.cause(failure);
            return new CutFault(Kind.FAILS, cuts, message, Optional.of(failure));
        }
        Exception hidden = whole.failure();
        if (hidden != null) {
            String message = where + " hides this failure of the uncut reading: " + Phrases.cause(hidden);
            return new CutFault(Kind.HIDES_FAILURE, cuts, message, Optional.of(hidden));
        }
        if (cut.records() == whole.records() && cut.rejected() != whole.rejected()) {
            String message = where + " changes how many bad records are skipped (" + cut.rejected() + " in place of "
                    + whole.rejected() + ")";
            return new CutFault(
                    cut.rejected() < whole.rejected() ? Kind.LOSES : Kind.DOUBLES, cuts, message, Optional.empty());
        }
        Kind kind = cut.records() < whole.records() ? Kind.LOSES : Kind.CHANGES;
        kind = cut.records() > whole.records() ? Kind.DOUBLES : kind;
        String counts = " (" + cut.records() + " in place of " + whole.records() + ")";
        String effect = switch (kind) {
            case LOSES -> " loses records" + counts;
            case DOUBLES -> " doubles or invents records" + counts;
            default -> " changes records";
        };
        return new CutFault(kind, cuts, where + effect + ": " + firstDifference(bench, splits), Optional.empty());
    }

    private <V> String firstDifference(Workbench<V> typed, List<InputSplit> splits)
            throws IOException, InterruptedException {
        try (RecordCursor<V> expected = typed.open(uncut);
                RecordCursor<V> actual = typed.open(splits)) {
            for (long number = 1; ; number++) {
                boolean hasExpected = expected.next();
                boolean hasActual = actual.next();
                if (!hasExpected && !hasActual) {
                    return "a further reading showed no difference, so the format does not read the same each time";
                }
                if (hasExpected != hasActual
                        || !typed.render(expected, Rendering.EXACT).equals(typed.render(actual, Rendering.EXACT))) {
                    String wanted = hasExpected ? typed.render(expected, Rendering.SHORT) : "absent";
                    String found = hasActual ? typed.render(actual, Rendering.SHORT) : "absent";
                    return "record " + number + " is " + found + ", but uncut it is " + wanted;
                }
            }
        }
    }
}
