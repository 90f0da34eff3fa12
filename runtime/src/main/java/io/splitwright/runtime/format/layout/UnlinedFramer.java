package io.splitwright.runtime.format.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.binding.positions.Controls;
import io.splitwright.runtime.format.binding.positions.LineRules;
import io.splitwright.runtime.format.binding.positions.LineShape;
import io.splitwright.runtime.format.framing.lengths.FixedLengthFramer;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Window;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Records that follow each other without line ends. They are cut by arithmetic where each character is one byte. */
public final class UnlinedFramer implements Framer {
    /** CR, LF and Ctrl-Z, which an editor or a transfer may leave after the last record. */
    private static final int LONGEST_TAIL = 3;

    private final LineShape layout;
    private final LineRules rules;

    private final @Nullable FixedLengthFramer fixed;

    UnlinedFramer(LineShape layout, LineRules rules, Charset charset) {
        this.layout = layout;
        this.rules = rules;
        this.fixed = charset.equals(UTF_8) ? null : new FixedLengthFramer(layout.width());
    }

    @Override
    public void readHeader(Window in) throws IOException {
        for (int i = 0; i < layout.skipped() && in.require(1); i++) {
            in.begin();
            scan(in);
            in.passOver(FormatCounter.TITLE_LINES);
        }
    }

    @Override
    public boolean scan(Window in) throws IOException {
        if (Controls.shiftsColumns(rules.character(in.bytes()[in.position()])) && isTail(in)) {
            in.frame(in.position(), in.limit(), in.limit());
            return false;
        }
        return fixed == null ? scanUtf8(in) : fixed.scan(in);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return fixed != null && fixed.seekStart(in, first, cut);
    }

    private boolean isTail(Window in) throws IOException {
        return !in.require(LONGEST_TAIL + 1)
                && IntStream.range(in.position(), in.limit())
                        .allMatch(i -> Controls.shiftsColumns(rules.character(in.bytes()[i])));
    }

    private boolean scanUtf8(Window in) throws IOException {
        int size = 0;
        for (int count = 0; count < layout.width(); count++) {
            if (!in.require(size + 1)) {
                in.frame(in.position(), in.limit(), in.limit());
                throw new BadRecordException("the file ends after " + count + " of this record's " + layout.width()
                        + " characters. Either it is cut off, or the declared widths are not the file's");
            }
            byte lead = in.bytes()[in.position() + size];
            size += lead >= 0 ? 1 : multiByteSize(in, size, lead);
        }
        return in.frameNext(0, size, 0);
    }

    private static int multiByteSize(Window in, int at, byte lead) throws IOException {
        int size = Integer.numberOfLeadingZeros(~lead << 24);
        boolean valid = size >= 2 && size <= 4 && in.require(at + size);
        for (int i = 1; valid && i < size; i++) {
            valid = (in.bytes()[in.position() + at + i] & 0xc0) == 0x80;
        }
        if (!valid) {
            throw new FramingException("the record holds bytes that are not valid in the declared charset, so its"
                    + " characters cannot be counted. Declare the charset that the file was saved in");
        }
        return size;
    }
}
