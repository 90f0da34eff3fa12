package io.splitwright.cli.convert;

import io.splitwright.cli.input.SkipOption;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.hadoop.reject.JsonLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records that one piece has skipped, in the lines that a job would keep. */
final class Rejects implements SkipOption.Taker {
    final Spool lines;
    /** The first few, in words. */
    final List<String> named = new ArrayList<>();

    long count;
    private @Nullable Origin above;

    Rejects(Spool lines) {
        this.lines = lines;
    }

    @Override
    public void take(Origin origin, String reason) throws IOException {
        if (count++ < SkipOption.NAMED) {
            named.add(SkipOption.describe(origin, reason));
        }
        JsonLine.write(lines.stream(), origin, above, reason);
        above = origin;
    }
}
