package io.splitwright.benchmarks.harness;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Times contenders in this JVM, each in turn in every round, so that a slow spell of the machine hits them all. */
final class Rounds {
    private Rounds() {}

    /** Gives each contender's times in seconds. Every result is checked against our first. */
    static <T> Map<String, List<Double>> measure(Comparison<T> comparison, int warmUps, int rounds) throws Exception {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        T expected = null;
        for (int round = -warmUps; round < rounds; round++) {
            for (String contender : comparison.contenders.keySet()) {
                System.gc(); // No contender pays for the garbage of the one before.
                Timed<T> run = comparison.run(contender);
                if (expected == null) {
                    expected = run.result();
                } else {
                    comparison.checkAgreement(expected, contender, run.result());
                }
                if (round >= 0) {
                    times.computeIfAbsent(contender, name -> new ArrayList<>()).add(run.seconds());
                }
            }
        }
        return times;
    }
}
