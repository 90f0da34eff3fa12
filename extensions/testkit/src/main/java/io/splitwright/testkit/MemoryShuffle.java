package io.splitwright.testkit;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.steps.CombineRun;
import io.splitwright.runtime.format.steps.GroupCursor;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.StepKey;
import io.splitwright.runtime.format.steps.StepValue;
import io.splitwright.runtime.format.wire.Wire;
import io.splitwright.runtime.format.wire.WireInput;
import io.splitwright.runtime.format.wire.WireOutput;
import io.splitwright.runtime.format.wire.Wires;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sorts and groups mapped values on the bytes that a real shuffle carries. */
final class MemoryShuffle {
    private final JobSteps<?> steps;
    private final Wire<StepKey> keys;
    private final Wire<StepValue> values;
    private final WireOutput keyOut = new WireOutput(true);
    private final WireOutput valueOut = new WireOutput(false);
    private List<Pair> pairs = new ArrayList<>();

    /** Has the part of its key that sorts, and then the key and the value in full. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared as a whole.
    private record Pair(byte[] sorted, byte[] bytes) {}

    MemoryShuffle(JobSteps<?> steps, Wires wires) {
        this.steps = steps;
        keys = wires.ofRecord(StepKey.schema(steps));
        values = wires.ofRecord(StepValue.schema(steps));
    }

    void add(Object key, byte[] rank, Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] sorted = keyOut.collect(keys, new StepKey(key, rank)).sortedAfter(StepKey.NO_RANK);
        keyOut.sendTo(bytes);
        valueOut.collect(values, new StepValue(steps.sideOf(rank).index(), value))
                .sendTo(bytes);
        pairs.add(new Pair(sorted, bytes.toByteArray()));
    }

    /** Ties have no fixed order in a real job. Here they are reversed, so that no test passes by the input's order. */
    List<Values> groups(Settings settings) throws IOException {
        Collections.reverse(pairs);
        pairs.sort(Comparator.comparing(Pair::sorted, Arrays::compareUnsigned));
        if (steps.combines()) {
            combineEarly(new CombineRun(steps, settings));
        }
        return runs(steps.ranks()).stream().map(Values::new).toList();
    }

    /** Combines all values but the first, so that a step also gets a sum as its second value, as in a real job. */
    private void combineEarly(CombineRun combining) throws IOException {
        List<List<Pair>> runs = runs(false);
        pairs = new ArrayList<>();
        for (List<Pair> run : runs) {
            pairs.add(run.get(0));
            Object key = new Values(run).key();
            GroupCursor rest = combining.combined(key, new Values(run.subList(1, run.size())));
            while (rest.advance()) {
                add(key, rest.rank(), rest.value());
            }
        }
    }

    private List<List<Pair>> runs(boolean withoutRanks) {
        Map<ByteBuffer, List<Pair>> runs = new LinkedHashMap<>();
        for (Pair pair : pairs) {
            int end = withoutRanks ? StepKey.keyEnd(pair.sorted, pair.sorted.length) : pair.sorted.length;
            runs.computeIfAbsent(ByteBuffer.wrap(pair.sorted, 0, end), unused -> new ArrayList<>())
                    .add(pair);
        }
        return List.copyOf(runs.values());
    }

    /** The values of one key, each a fresh object. */
    final class Values implements GroupCursor {
        private final List<Pair> group;
        private int next;
        private byte[] rank = StepKey.NO_RANK;
        private Object value = "";

        private Values(List<Pair> group) {
            this.group = group;
        }

        Object key() throws IOException {
            WireInput in = new WireInput(new ByteArrayInputStream(group.get(0).bytes));
            return Objects.requireNonNull(keys.read(in.next())).key();
        }

        @Override
        public boolean advance() {
            if (next == group.size()) {
                return false;
            }
            WireInput in = new WireInput(new ByteArrayInputStream(group.get(next++).bytes));
            try {
                rank = Objects.requireNonNull(keys.read(in.next())).rank();
                value = Objects.requireNonNull(values.read(in.next())).value();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return true;
        }

        @Override
        public Object value() {
            return value;
        }

        @Override
        public byte[] rank() {
            return rank;
        }
    }
}
