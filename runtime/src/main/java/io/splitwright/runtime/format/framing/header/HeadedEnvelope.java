package io.splitwright.runtime.format.framing.header;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Chain;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Frames that follow a header. A file that is written takes its header from its first record. */
public final class HeadedEnvelope implements Envelope {
    /** Takes the header that is framed in a window, for the component that holds it. */
    public interface Holder {
        void take(Window in) throws IOException;
    }

    private final FileHead head;
    private final Envelope frames;
    private final Charset charset;
    private final @Nullable Holder holder;
    private byte[] header = {};

    /** Takes the buffer's charset, and no holder where no component has the header. */
    public HeadedEnvelope(FileHead head, Envelope frames, Charset charset, @Nullable Holder holder) {
        this.head = head;
        this.frames = frames;
        this.charset = charset;
        this.holder = holder;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        head.scan(in, charset);
        header = in.copyContent();
        frames.useHeader(header.clone());
        try {
            if (holder != null) {
                holder.take(in);
            }
        } catch (IOException | RuntimeException e) {
            throw new BadRecordException(Objects.toString(e.getMessage(), e.toString()), e);
        }
        for (int line = 0; holder == null && line < head.lines(); line++) {
            in.passOver(FormatCounter.TITLE_LINES);
        }
        frames.readHeader(in);
    }

    @Override
    public boolean scan(Window in) throws IOException {
        return frames.scan(in);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        return frames.seekStart(in, first, cut);
    }

    @Override
    public boolean mayGuessWrong(Window in, long cut) {
        return frames.mayGuessWrong(in, cut);
    }

    @Override
    public @Nullable Chain chain() {
        return frames.chain();
    }

    @Override
    public void restart() {
        frames.restart();
    }

    @Override
    public Envelope forSample() throws IOException {
        return frames.forSample();
    }

    @Override
    public void checkEnd(Window in, long first) throws IOException {
        frames.checkEnd(in, first);
    }

    @Override
    public void sealLead(RecordBuffer out, int from, boolean isFirst) throws IOException {
        if (holder == null) {
            throw new BadRecordException(
                    "the format's files have a header, but the record has no @FileHeader component to write it from");
        }
        if (isFirst) {
            header = Arrays.copyOfRange(out.bytes(), from, out.size());
            head.seal(out, from);
            frames.useHeader(header);
            out.countAsFraming(out.size() - from);
        } else if (Arrays.equals(header, 0, header.length, out.bytes(), from, out.size())) {
            out.setSize(from);
        } else {
            throw new BadRecordException("its file header differs from that of the file's first record, so it"
                    + " would not read back equal. Give all records one header, or write them to separate outputs");
        }
    }

    @Override
    public void seal(RecordBuffer out, int from) throws IOException {
        frames.seal(out, from);
    }

    /** A file of no records has no header either, so it stays empty. */
    @Override
    public void sealEnd(RecordBuffer out) throws IOException {
        if (header.length > 0) {
            frames.sealEnd(out);
        }
    }

    @Override
    public int prefixSize() {
        return frames.prefixSize();
    }

    @Override
    public void protectStart(RecordBuffer out, int from) {
        frames.protectStart(out, from);
    }

    @Override
    public boolean framesArchives() {
        return frames.framesArchives();
    }
}
