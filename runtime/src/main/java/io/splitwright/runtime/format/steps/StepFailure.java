package io.splitwright.runtime.format.steps;

import java.io.IOException;

/** What a step threw, with the record or the group that it was working on. */
public final class StepFailure extends IOException {
    private static final long serialVersionUID = 1L;

    StepFailure(String kind, String subject, Throwable cause) {
        super("The " + kind + " step failed on " + subject + ": " + cause, cause);
    }
}
