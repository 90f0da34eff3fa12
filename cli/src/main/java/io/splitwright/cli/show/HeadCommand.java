package io.splitwright.cli.show;

import io.splitwright.cli.shell.UsageError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the first records, and reads no further. */
@Command(name = "head", description = "Print the first records as JSON Lines; on a terminal, as a table.")
public final class HeadCommand extends CatCommand {
    @Option(names = "-n", paramLabel = "N", order = -2, description = "How many records to print; 10 by default.")
    long count = 10;

    @Override
    long limit() {
        UsageError.require(count >= 0, "-n needs a whole number from 0 on, not " + count + ".");
        return count;
    }
}
