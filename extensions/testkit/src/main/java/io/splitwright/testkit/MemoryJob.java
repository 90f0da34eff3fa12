package io.splitwright.testkit;

import io.splitwright.runtime.ContentCodec;
import io.splitwright.runtime.FileContent;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.BadShare;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.steps.Destination;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.MapRoute;
import io.splitwright.runtime.format.steps.MapRun;
import io.splitwright.runtime.format.steps.ReduceRun;
import io.splitwright.runtime.format.steps.StepTask;
import io.splitwright.runtime.format.wire.Wires;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine behind {@link JobTester}: a map task for each input, then one reduce task. */
final class MemoryJob implements Closeable {
    // What Hadoop's default limits leave to a job's steps and outputs.
    private static final int MOST_COUNTERS = 90;
    private static final int LONGEST_COUNTER = 64;

    private final JobSteps<?> steps;
    private final Settings settings;
    private final Wires wires;
    private final Map<String, MemoryOutput> written = new LinkedHashMap<>();
    private final Map<String, Long> counts = new TreeMap<>();
    private final List<JobOutcome.Reject> rejects = new ArrayList<>();
    private final @Nullable MemoryShuffle shuffle;

    MemoryJob(JobSteps<?> steps, Settings settings) {
        this.steps = steps;
        this.settings = settings;
        Handles handles = new Handles();
        wires = new Wires(settings, () -> handles);
        shuffle = steps.sides().isEmpty() ? null : new MemoryShuffle(steps, wires);
    }

    JobOutcome run(Function<MapRoute, List<Object>> inputs) throws IOException, InterruptedException {
        Set<String> paths = new HashSet<>();
        for (Destination<?> to : Stream.concat(steps.resultsDestination().stream(), steps.outputs().stream())
                .toList()) {
            written.put(to.folder(), new MemoryOutput(to, settings, wires, paths, steps.outputs()));
        }
        // A real job judges the share of bad records by format, and apart from that of its reducers.
        Map<RecordFormat<?>, Task> byFormat = new LinkedHashMap<>();
        for (MapRoute map : steps.maps()) {
            Task task = byFormat.computeIfAbsent(map.format(), format -> new Task(format.badRecordPolicy()));
            task.map(map, inputs.apply(map));
        }
        for (Task task : byFormat.values()) {
            task.judge();
        }
        if (shuffle != null) {
            Task task = new Task(steps.reducePolicy());
            task.reduce(shuffle);
            task.judge();
        }
        for (MemoryOutput output : written.values()) {
            output.finish();
        }
        return new JobOutcome(written, counts, rejects);
    }

    @Override
    public void close() {
        written.values().forEach(MemoryOutput::close);
    }

    private final class Task extends BadRecords implements StepTask.OfMap {
        private final BadShare share;
        private Origin origin = new Origin("", 0, null);
        private String fileName = "";
        private @Nullable String firstBad;
        private long bad;

        Task(BadRecordPolicy policy) {
            super(policy.skips());
            share = new BadShare(MAX_SHARE.get(settings, policy.maxShare()));
        }

        void map(MapRoute map, List<Object> records) throws IOException, InterruptedException {
            try (MapRun run = new MapRun(steps, map, this)) {
                for (int i = 0; i < records.size(); i++) {
                    origin = new Origin("the list " + map.name(), i, null);
                    fileName = map.name() + "-" + i;
                    countSeen();
                    run.map(records.get(i));
                }
            }
        }

        void reduce(MemoryShuffle values) throws IOException, InterruptedException {
            ReduceRun run = new ReduceRun(steps, this);
            for (MemoryShuffle.Values group : values.groups(settings)) {
                Object key = group.key();
                fileName = key.toString();
                run.reduce(key, group);
            }
        }

        void judge() throws IOException {
            long records = Math.max(seen(), bad);
            if (share.isExceededBy(bad, records)) {
                throw new IOException(tooMany(bad + " of the job's " + records, share, String.valueOf(firstBad)));
            }
        }

        @Override
        public Settings settings() {
            return settings;
        }

        @Override
        public Wires wires() {
            return wires;
        }

        @Override
        public synchronized void count(String counter, long amount) throws IOException {
            counts.merge(counter, amount, Long::sum);
            int most = MOST_COUNTERS - steps.outputs().size();
            if (counter.length() > LONGEST_COUNTER || counts.size() > most) {
                throw new IOException("Cannot count \"" + counter + "\": Hadoop has room for " + most
                        + " names of up to " + LONGEST_COUNTER + " characters. Write such counts as records.");
            }
        }

        @Override
        public void progress() {}

        @Override
        public void write(Destination<?> to, Object record) throws IOException {
            Objects.requireNonNull(written.get(to.folder())).write(record, fileName);
        }

        @Override
        public BadRecords badRecords() {
            return this;
        }

        @Override
        public Keeper take(Object record, Origin from, boolean isInOrigin) {
            return reason -> {
                rejects.add(new JobOutcome.Reject(record, reason));
                skip(from, reason);
            };
        }

        @Override
        protected void skip(Origin from, String reason) {
            firstBad = firstBad == null ? describe(from.place(), reason) : firstBad;
        }

        @Override
        public void countBad() {
            bad++;
        }

        @Override
        public Origin origin() {
            return origin;
        }

        @Override
        public void shuffle(Object key, byte[] rank, Object value) throws IOException {
            Objects.requireNonNull(shuffle).add(key, rank, value);
        }
    }

    /** Carries any {@code FileContent} by reference, since a test has none that a reader gave. */
    private static final class Handles implements ContentCodec<FileContent> {
        private final List<FileContent> contents = new ArrayList<>();

        @Override
        public byte[] encode(FileContent content) {
            contents.add(content);
            return ByteBuffer.allocate(Integer.BYTES)
                    .putInt(contents.size() - 1)
                    .array();
        }

        @Override
        public FileContent decode(byte[] bytes) {
            return contents.get(ByteBuffer.wrap(bytes).getInt());
        }
    }
}
