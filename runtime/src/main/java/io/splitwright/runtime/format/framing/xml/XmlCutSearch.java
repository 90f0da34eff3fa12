package io.splitwright.runtime.format.framing.xml;

import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Proves where a scan stands after a cut. A {@code <} further back than the longest element either starts markup, or lies
 * in a comment, a CDATA section or a processing instruction. Each case is followed to the cut, by when any element that was
 * open has ended. A case drops out only where a reader would fail, and the others must agree.
 */
record XmlCutSearch(Window in, Markup markup, long longest) {
    private static final long PAST_PIECE = -1;

    /** Gives false if only a scan from the first record can tell. */
    boolean seek(long first, long cut) throws IOException {
        for (long reach = longest; reach < cut - first; reach *= 2) {
            Set<Long> found = new HashSet<>();
            long last = 0;
            for (long start : startsAfter(cut - reach, cut)) {
                try {
                    last = follow(start, cut);
                    found.add(in.isPastPiece() ? PAST_PIECE : last);
                } catch (FramingException e) {
                    // Either this case is not the true one, or an earlier piece fails.
                }
            }
            if (found.size() == 1) {
                in.seek(last);
                return true;
            }
        }
        return false;
    }

    /** The next {@code <}, and the first end after it of each kind of section. */
    private List<Long> startsAfter(long from, long cut) throws IOException {
        in.seek(from);
        markup.toMarkup(false);
        List<Long> starts = new ArrayList<>(List.of(in.offset()));
        List<String> ends = new ArrayList<>(List.of("-->", "]]>", "?>"));
        markup.kept.setSize(0);
        try {
            while (!ends.isEmpty() && markup.takeThrough('>') && in.offset() < cut) {
                if (ends.removeIf(markup::keptEndsWith)) {
                    starts.add(in.offset());
                }
            }
        } catch (FramingException e) {
            // No section can be so long.
        }
        return starts;
    }

    /** Stops where a scan does: at the start or the end of a record. */
    private long follow(long start, long cut) throws IOException {
        in.seek(start);
        do {
            while (markup.toMarkup(false) && !markup.isAt("<") && !in.isPastPiece()) {
                markup.kept.setSize(0);
                markup.take();
            }
            if (in.offset() < cut && in.require(1)) {
                markup.takeElement();
            }
        } while (in.offset() < cut && in.require(1));
        return in.offset();
    }
}
