package io.splitwright.runtime.hadoop.job;

import static java.util.stream.Collectors.joining;

import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.format.steps.JobSteps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/** A driver's inputs on its command line: plain paths, or {@code STEP=PATH} where the job has several map steps. */
public final class InputArguments {
    private InputArguments() {}

    public static String usage(JobSteps<?> steps) {
        return steps.maps().size() == 1
                ? "INPUT..."
                : steps.maps().stream().map(map -> map.name() + "=INPUT...").collect(joining(" "));
    }

    /**
     * Gives the paths of each map step, from the inputs and the output that ends them.
     *
     * @throws IllegalArgumentException with what to tell the user
     */
    public static Map<String, List<Path>> parse(JobSteps<?> steps, List<String> arguments) {
        List<String> inputs = arguments.subList(0, arguments.size() - 1);
        if (steps.maps().size() == 1) {
            return Map.of(
                    steps.maps().get(0).name(),
                    inputs.stream().map(JobDriver::path).toList());
        }
        String howTo = " The arguments are: " + usage(steps) + " OUTPUT";
        String output = arguments.get(inputs.size());
        if (steps.maps().stream().anyMatch(map -> output.startsWith(map.name() + "="))) {
            throw new IllegalArgumentException("The output is missing after " + output + "." + howTo);
        }
        Map<String, List<Path>> paths = new LinkedHashMap<>();
        for (String input : inputs) {
            int sign = input.indexOf('=');
            if (sign <= 0 || sign == input.length() - 1) {
                throw new IllegalArgumentException(steps.name() + " has several inputs, so " + input
                        + " must be a step's name, = and a path." + howTo);
            }
            paths.computeIfAbsent(input.substring(0, sign), unused -> new ArrayList<>())
                    .add(JobDriver.path(input.substring(sign + 1)));
        }
        try {
            steps.requireInputs(paths.keySet());
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(e.getMessage() + howTo, e);
        }
        return paths;
    }
}
