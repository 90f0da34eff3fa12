package io.splitwright.s3tests;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.core.interceptor.SdkExecutionAttribute;

/** The requests that S3A has sent during a piece of work. */
record Requests(List<Request> all) {
    private static final Queue<Request> SENT = new ConcurrentLinkedQueue<>();

    /** {@code bytes} is the length of the range that it asks for. */
    record Request(String operation, String path, long bytes) {}

    interface Work {
        void run() throws Exception;
    }

    public static final class Interceptor implements ExecutionInterceptor {
        @Override
        public void beforeTransmission(Context.BeforeTransmission context, ExecutionAttributes attributes) {
            long bytes = context.httpRequest()
                    .firstMatchingHeader("Range")
                    .map(range -> range.split("[=-]", -1))
                    .map(range -> Long.parseLong(range[2]) - Long.parseLong(range[1]) + 1)
                    .orElse(0L);
            SENT.add(new Request(
                    attributes.getAttribute(SdkExecutionAttribute.OPERATION_NAME),
                    context.httpRequest().encodedPath(),
                    bytes));
        }
    }

    static Requests during(Work work) throws Exception {
        SENT.clear();
        work.run();
        // A prefetch is sent from other threads, perhaps after the reader has closed.
        for (int seen = -1; seen != SENT.size(); LockSupport.parkNanos(100_000_000)) {
            seen = SENT.size();
        }
        return new Requests(List.copyOf(SENT));
    }

    long count(String operation) {
        return all.stream().filter(sent -> sent.operation.equals(operation)).count();
    }

    long bytesAsked() {
        return all.stream().mapToLong(Request::bytes).sum();
    }

    @Override
    public String toString() {
        return all.stream().collect(Collectors.groupingBy(Request::operation, Collectors.counting())) + " for "
                + bytesAsked() + " bytes";
    }
}
