package io.splitwright.formattests.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.formattests.support.Tasks;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;

/** Reads a directory, for tests that need a heap or a locale of their own. */
final class PrintSizes {
    private PrintSizes() {}

    public static void main(String[] args) throws InterruptedException {
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        for (String directory : args) {
            try {
                for (Blob blob : Tasks.read(new BlobInputFormat(), new Configuration(), Path.of(directory))) {
                    out.println(blob.path() + " " + blob.bytes().length);
                }
            } catch (IOException e) {
                out.println(e.getMessage());
            }
        }
    }
}
