package io.splitwright.cli.project;

import io.splitwright.cli.shell.Subcommand;
import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import picocli.CommandLine.Command;

/** Only holds the kinds of project. */
@Command(
        name = "new",
        description = "Start a Maven project that builds and runs as it is.",
        subcommands = {NewJob.class, NewImageJob.class})
public final class NewCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        throw new UsageError("Give new job DIR --from SAMPLE, or new image-job DIR.");
    }
}
