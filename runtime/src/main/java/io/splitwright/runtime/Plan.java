package io.splitwright.runtime;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.InputSplit;

/**
 * A job's splits, and how they came about. A generated input format gives one from {@code plan(job)}.
 *
 * @param files how many files are read
 * @param notCut for the location of each file that is large enough to be cut but stays whole, the reason
 * @param passedOver how many files and directories are not read, by reason
 */
public record Plan(List<InputSplit> splits, int files, Map<String, String> notCut, Map<PassedOver, Long> passedOver) {}
