package io.splitwright.testkit;

import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.SettingNames;
import io.splitwright.runtime.format.steps.JobSteps;
import io.splitwright.runtime.format.steps.MapRoute;
import io.splitwright.runtime.format.steps.TaskFailure;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Runs a {@code @FormatJob} on lists in memory, with no Hadoop. Its steps run through the same code as in a real job,
 * and keys and values cross the same bytes, so grouping, order and bad records are as they are with one reducer.
 */
public final class JobTester {
    private final JobSteps<?> steps;
    private final Map<String, List<Object>> inputs = new HashMap<>();
    private final Map<String, String> settings = new HashMap<>();

    private JobTester(JobSteps<?> steps) {
        this.steps = steps;
    }

    /** Takes the class that has {@code @FormatJob}. */
    public static JobTester of(Class<?> job) {
        String name = job.getName().replace('$', '_') + "JobSteps";
        try {
            return new JobTester(Class.forName(name, true, job.getClassLoader())
                    .asSubclass(JobSteps.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    job.getName() + " is no @FormatJob, or was compiled without the processor: " + name
                            + " is missing.",
                    e);
        }
    }

    /** Gives a setting, as {@code -D} does. */
    public JobTester setting(String name, String value) {
        SettingNames.check(name);
        settings.put(name, value);
        return this;
    }

    /** Adds records to the input of a job with one map step. */
    public JobTester input(Iterable<?> records) {
        List<String> names = steps.maps().stream().map(MapRoute::name).toList();
        if (names.size() > 1) {
            throw new IllegalArgumentException(
                    steps.name() + " has the inputs " + names + ". Call input(step, records) for each.");
        }
        return input(names.get(0), records);
    }

    /** Adds records to the input of the map step of that name. */
    public JobTester input(String step, Iterable<?> records) {
        List<Object> input = inputs.computeIfAbsent(step, unused -> new ArrayList<>());
        records.forEach(input::add);
        return this;
    }

    /**
     * Runs the job to its end.
     *
     * @throws IOException where the real job would fail, in the same words. What a step threw is the cause
     */
    public JobOutcome run() throws IOException {
        steps.requireInputs(inputs.keySet());
        settings.putAll(steps.checkColumnChoices(Settings.of(settings)));
        for (MapRoute map : steps.maps()) {
            Class<?> type = map.format().schema().type();
            for (Object record : recordsOf(map)) {
                if (!type.isInstance(record)) {
                    throw new IllegalArgumentException("The @MapStep " + map.name() + " takes a " + type.getName()
                            + ", but its input holds "
                            + (record == null ? null : "a " + record.getClass().getName()) + ".");
                }
            }
        }
        try {
            try (MemoryJob job = new MemoryJob(steps, Settings.of(settings))) {
                return job.run(this::recordsOf);
            } catch (TaskFailure e) {
                throw TaskFailure.rethrow(e);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while running " + steps.name());
        }
    }

    private List<Object> recordsOf(MapRoute map) {
        return Objects.requireNonNull(inputs.get(map.name()));
    }
}
