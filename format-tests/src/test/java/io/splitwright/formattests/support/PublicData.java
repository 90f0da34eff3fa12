package io.splitwright.formattests.support;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** The public test files, which are kept outside the project. */
public final class PublicData {
    private PublicData() {}

    /** The file or folder at {@code relative}. The calling test is skipped when the build names no data folder. */
    public static Path path(String relative) {
        String folder = System.getProperty("splitwright.testData", "");
        assumeFalse(folder.isEmpty(), "set -Dsplitwright.testData to the folder of public test files");
        return Path.of(folder, relative);
    }
}
