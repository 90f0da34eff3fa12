package io.splitwright.testkit;

import io.splitwright.runtime.FormatCounter;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.counters.GenericCounter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Keeps the count of skipped records, and lets other counters go nowhere. */
final class RejectCounter extends TaskAttemptContextImpl.DummyReporter {
    private final Counter rejected = new GenericCounter();

    long rejected() {
        return rejected.getValue();
    }

    @Override
    public Counter getCounter(Enum<?> name) {
        return name == FormatCounter.RECORDS_REJECTED ? rejected : new GenericCounter();
    }
}
