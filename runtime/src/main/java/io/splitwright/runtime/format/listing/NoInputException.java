package io.splitwright.runtime.format.listing;

import io.splitwright.runtime.PassedOver;
import java.io.FileNotFoundException;
import java.util.Set;

/** The input paths exist, but have no file to read. */
public final class NoInputException extends FileNotFoundException {
    private static final long serialVersionUID = 1;

    private final boolean hasOtherFiles;

    NoInputException(String message, Set<PassedOver> passedOver) {
        super(message);
        hasOtherFiles = passedOver.contains(PassedOver.NOT_INCLUDED) || passedOver.contains(PassedOver.NOT_RECURSIVE);
    }

    /** Whether the record's declaration left out what may be data, as opposed to the marks of an empty output. */
    public boolean hasOtherFiles() {
        return hasOtherFiles;
    }
}
