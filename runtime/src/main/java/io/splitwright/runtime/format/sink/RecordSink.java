package io.splitwright.runtime.format.sink;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.text.ByteOrderMark;
import io.splitwright.runtime.format.text.TextDecoder;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes whole records on to a stream: a record that was begun and not committed leaves no byte behind. */
final class RecordSink implements Closeable {
    private static final int FLUSH_SIZE = 64 << 10;

    private final OutputStream out;
    private final @Nullable Writer transcoder;
    private final FileShape options;
    private final RecordBuffer buffer;
    private final int flushSize;
    private byte[] drainedEnd = {};
    private int committed;
    private boolean startsFile;
    private boolean checksStart;
    private boolean broken;

    private RecordSink(OutputStream out, FileShape options, RecordBuffer buffer, boolean waits) {
        this.out = out;
        this.options = options;
        this.buffer = buffer;
        this.flushSize = waits ? 0 : FLUSH_SIZE;
        this.transcoder = options.transcodes() && !waits
                ? new OutputStreamWriter(out, options.charset().newEncoder())
                : null;
    }

    /** Takes a file to own. It may start as an archive does only for a layout that reads it back so. */
    static RecordSink toFile(OutputStream file, FileShape options, boolean allowsArchives) {
        RecordSink sink = new RecordSink(file, options, new RecordBuffer(options.bufferCharset()), false);
        sink.checksStart = !allowsArchives && !options.transcodes();
        return sink;
    }

    /** Leaves nothing in the buffer between records, so many can share one. A file's sink will {@link #append} the bytes. */
    static RecordSink toQueue(Backlog.Queue queue, FileShape options, RecordBuffer shared) {
        return new RecordSink(queue, options, shared, true);
    }

    /** Says that what is committed next is the start of the file. */
    void startFile() {
        startsFile = true;
    }

    /** Takes whole records that another sink has accepted. */
    void append(byte[] bytes, int length) throws IOException {
        begin().put(bytes, 0, length);
        accept();
    }

    /** Starts a record, which is to be put in the buffer that this gives. */
    RecordBuffer begin() {
        buffer.setSize(committed);
        buffer.begin();
        return buffer;
    }

    /** Accepts the record, or throws a {@link BadRecordException} if it would not read back. */
    void commit() throws IOException {
        if (buffer.contentSize() > options.maxRecordSize()) {
            throw new BadRecordException("the record takes " + buffer.contentSize() + " bytes, which is over the"
                    + " limit of " + options.maxRecordSize() + " for reading it back. Raise maxRecordSize or the"
                    + " setting splitwright.record.max.size");
        }
        commitHeader();
    }

    /** As {@link #commit}, for bytes that the record limit does not apply to. */
    void commitHeader() throws IOException {
        if (options.transcodes()) {
            String text = text(committed, buffer.size());
            TextDecoder.checkReadsBack(text, text.getBytes(options.charset()), options.charset());
        }
        if (startsFile && buffer.size() > 0) {
            markIfNeeded();
            startsFile = false;
        }
        accept();
    }

    private void accept() throws IOException {
        committed = buffer.size();
        if (committed >= flushSize || broken) {
            drain();
        }
    }

    /** Hands all committed records to the stream. */
    private void drain() throws IOException {
        if (broken) {
            throw new IOException("An earlier write to this file failed, so it is incomplete");
        }
        broken = true;
        if (checksStart) {
            checksStart = false;
            requirePlainStart();
        }
        if (transcoder == null) {
            out.write(buffer.bytes(), 0, committed);
        } else {
            transcoder.write(text(0, committed));
        }
        broken = false;
        drainedEnd = lastBytes();
        committed = 0;
    }

    /** The last two bytes that were committed, or fewer. */
    byte[] lastBytes() {
        return committed == 0 ? drainedEnd : Arrays.copyOfRange(buffer.bytes(), Math.max(0, committed - 2), committed);
    }

    /** Drops what has not reached the stream. */
    void discard() {
        committed = 0;
    }

    @Override
    public void close() throws IOException {
        try (out;
                transcoder) {
            drain();
        }
    }

    private void requirePlainStart() throws IOException {
        byte[] head = Arrays.copyOf(buffer.bytes(), Math.min(committed, FileKind.HEAD_SIZE));
        Optional<FileKind> kind = FileKind.of("", head);
        if (kind.isPresent()) {
            throw new IOException("The file would not read back: by its first bytes it is "
                    + kind.get().description() + ". Write such content behind a length prefix, or as whole files.");
        }
    }

    /** A reader takes a byte-order mark off the start of a file, so data that looks like one needs a real one first. */
    private void markIfNeeded() {
        boolean isUtf8 = options.charset().equals(StandardCharsets.UTF_8);
        boolean looksMarked = options.isText() && ByteOrderMark.at(buffer.bytes(), 0, buffer.size()) != null;
        if (!looksMarked && !(isUtf8 && options.writesMark())) {
            return;
        }
        if (!isUtf8) {
            throw new BadRecordException("the file would start with what reads back as a byte-order mark");
        }
        byte[] mark = ByteOrderMark.UTF_8.bytes();
        int size = buffer.size();
        byte[] bytes = buffer.reserve(mark.length);
        System.arraycopy(bytes, 0, bytes, mark.length, size);
        System.arraycopy(mark, 0, bytes, 0, mark.length);
        buffer.setSize(size + mark.length);
    }

    private String text(int from, int to) {
        return new TextDecoder(StandardCharsets.UTF_8).decode(buffer.bytes(), from, to);
    }
}
