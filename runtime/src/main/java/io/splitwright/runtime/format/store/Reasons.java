package io.splitwright.runtime.format.store;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts a failure of a file system into words. */
public final class Reasons {
    private Reasons() {}

    /** The JDK's commonest errors give only a path, and leave the cause to their class. */
    public static String of(Throwable failure) {
        String message = failure.getMessage();
        if (message == null) {
            return failure.toString();
        }
        if (!(failure instanceof FileSystemException bare) || bare.getReason() != null) {
            return message;
        }
        if (bare instanceof AccessDeniedException) {
            return message + ": Permission denied";
        }
        if (bare instanceof NoSuchFileException) {
            return message + ": No such file or directory";
        }
        return bare instanceof FileAlreadyExistsException ? message + ": A file is in the way" : bare.toString();
    }
}
