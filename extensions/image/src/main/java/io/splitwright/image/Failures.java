package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.io.EOFException;
import java.io.IOException;
import java.util.concurrent.Callable;

/** Turns whatever an imaging library throws at a bad file into a reason that a person can act on. */
final class Failures {
    private Failures() {}

    /** Runs work on bytes that are in memory, where no exception can be the storage's fault. */
    static <T> T reading(ImageFormat format, Callable<T> work) {
        try {
            return work.call();
        } catch (BadRecordException e) {
            throw e;
        } catch (Exception | StackOverflowError e) {
            String detail = "its data makes no sense";
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof OutOfMemoryError full) {
                    throw full; // The JDK's PNG reader wraps it.
                } else if (cause instanceof EOFException) {
                    throw cutOff(format);
                } else if (cause instanceof IOException && cause.getMessage() != null) {
                    detail = cause.getMessage();
                }
            }
            throw new BadRecordException("the " + format + " is damaged, or of a kind that is not read: " + detail, e);
        }
    }

    static BadRecordException cutOff(ImageFormat format) {
        return new BadRecordException("the " + format + " is cut off: the file ends before the image does");
    }

    static BadRecordException inseparable(ImageFormat format, String because) {
        return new BadRecordException("the " + format + " " + because + ", so a copy cannot be freed of metadata;"
                + " encode its pixels anew with convertPage, which writes none");
    }

    static BadRecordException damaged(ImageFormat format, String detail) {
        return new BadRecordException("the " + format + " is damaged: " + detail);
    }
}
