package io.splitwright.runtime.format.scan;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.source.ByteSource;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks the records of one piece. <b>A record belongs to the piece in which its first byte lies</b>, so two adjacent
 * pieces read the same as their union. No other class decides that. Only a {@link ChainSearch} may move a cut on, for
 * both pieces alike.
 */
public final class RecordScanner {
    private final ByteSource source;
    private final Window in;
    private final Framer framer;
    private final FileShape options;
    private @Nullable ChainSearch search;
    private long first;
    private long offset;
    private long fileOffset;
    private long entered;
    private Consumer<FormatCounter> tally = counter -> {};
    private OptionalLong promised = OptionalLong.empty();
    private long counted;

    /** A record that starts before this offset is the piece's, without asking the source. */
    private long ownedEnd;

    /** How many more of the piece's records lie in the window, all of the last one's size. */
    private int run;

    private boolean stopsAtLimit;
    private boolean done;
    private boolean keepsHead;
    private Provenance.@Nullable Head head;

    /** Takes a window that stands at offset 0 of {@code source}. */
    public RecordScanner(ByteSource source, Window in, Framer framer, FileShape options) {
        this.source = source;
        this.in = in;
        this.framer = framer;
        this.options = options;
    }

    /**
     * Reads the file's header and finds the piece's first record.
     *
     * @param tally told of each thing that this piece owns and passes over
     * @param surveys asked once the header is known
     */
    public void open(boolean startsFile, Consumer<FormatCounter> tally, Supplier<Optional<Survey>> surveys)
            throws IOException {
        in.countInto(startsFile ? tally : null);
        if (options.isText()) {
            MarginReader.skipMark(in, options);
        }

        if (!in.require(1)) {
            done = true;
            checkCount();
            return;
        }
        try {
            in.begin();
            in.inHeader(true);
            if (!options.margins().headerEnd().isEmpty()) {
                MarginReader.frameHeader(in, options);
                in.begin();
            }
            framer.readHeader(in);
        } catch (BadRecordException e) {
            throw new FramingException("the file's header is bad: " + e.getMessage(), e);
        } finally {
            in.inHeader(false);
        }
        in.countInto(null);
        String header = keepsHead ? MarginReader.copyHeader(in) : null;
        Optional<Survey> survey = surveys.get();
        if (survey.isPresent()) {
            Preview.sample(in, framer.forSample(), survey.get());
        }
        if (header != null) {
            head = new Provenance.Head(
                    header, options.transcodes(), survey.map(Survey::spellings).orElse(Map.of()));
        }
        first = in.offset();
        Chain chain = framer.chain();
        search = chain == null ? null : new ChainSearch(chain, in, first);
        // So that a source with relative offsets knows the true one of the first record.
        in.require(1);
        try {
            enter(source.pieceStart(options.trueOffsets()));
        } catch (ByteSource.TrueOffsetsNeeded e) {
            long cut = source.pieceStart(true);
            source.seek(0);
            in.reset(source);
            in.seek(first);
            enter(cut);
        }
        entered = in.offset();
        ownedEnd = source.hasPlainOffsets() && !done ? source.pieceEnd() : 0;
        this.tally = tally;
        in.countInto(tally);
    }

    /** Has {@link #open} keep the file's {@link #head}. */
    void keepHead() {
        keepsHead = true;
    }

    /** The file's head, if the last record can be read again from that and its own content. */
    Provenance.@Nullable Head head(boolean wasRefused) {
        return in.isOverlong() || (wasRefused && framer.unwraps()) ? null : head;
    }

    /** Has the piece that starts a file hold all of it to the count in its trailer. Call it before {@link #open}. */
    void expect(OptionalLong count) {
        promised = count;
    }

    /** Whether the piece's first record is the file's. */
    boolean startsAtFirst() {
        return entered <= first;
    }

    /**
     * Shows {@code decoder} the records from {@code reach} bytes before the piece up to the current one, and frames that again.
     */
    void lookBack(long reach, RecordDecoder<?> decoder, Lineage lineage) throws IOException {
        long current = offset;
        run = 0;
        long from = entered - reach;
        in.countInto(null);
        in.stopAtLimit(false);
        in.begin();
        // Nobody would check a start that is only guessed.
        boolean isPart = from > first
                && (search == null
                        ? !framer.mayGuessWrong(in, from) && framer.seekStart(in, first, from)
                        : search.enter(from))
                && in.offset() <= current;
        if (!isPart) {
            framer.restart();
            in.seek(first);
        }
        lineage.restart(!isPart);
        while (in.offset() < current && in.require(1)) {
            standAt(in.offset());
            recall(decoder, lineage);
        }
        standAt(current);
        in.begin();
        framer.scan(in);
        in.stopAtLimit(stopsAtLimit);
        in.countInto(tally);
    }

    private void recall(RecordDecoder<?> decoder, Lineage lineage) throws IOException {
        in.begin();
        try {
            if (!framer.scan(in)) {
                return;
            }
            if (in.isOverlong()) {
                throw overlong();
            }
        } catch (BadRecordException e) {
            lineage.lose(fileOffset);
            return;
        }
        try {
            decoder.recall(in);
        } catch (FramingException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The piece that owns this record reports it.
        }
    }

    /** Says, after {@link #open}, that a bad record ends the reading, so an overlong one is not read to its end. */
    public void stopAtLimit() {
        stopsAtLimit = true;
        in.stopAtLimit(true);
    }

    /**
     * Frames the piece's next record in the window, or gives false if there is none.
     *
     * @throws BadRecordException if the record is bad; the scan can go on, except after {@link #stopAtLimit}
     */
    public boolean next() throws IOException {
        if (run > 0) {
            run--;
            counted++;
            offset = in.frameAnother();
            fileOffset = offset;
            return true;
        }
        while (standAtNext()) {
            in.begin();
            boolean isRecord;
            try {
                isRecord = framer.scan(in);
            } catch (BadRecordException e) {
                counted++;
                throw in.isOverlong() ? overlong() : e;
            }
            if (isRecord) {
                counted++;
                if (in.isOverlong()) {
                    throw overlong();
                }
                int size = framer.fixedSize();
                if (size > 0 && in.offset() < ownedEnd) {
                    run = (int) Math.min(in.available() / size, (ownedEnd - in.offset() - 1) / size + 1);
                }
                return true;
            }
        }
        return false;
    }

    /** Stands at the window's position, unless the piece ends there. */
    private boolean standAtNext() throws IOException {
        long place = in.offset();
        if (place < ownedEnd && in.available() > 0) {
            offset = place;
            fileOffset = place;
            return true;
        }
        return standAtEdge();
    }

    private boolean standAtEdge() throws IOException {
        if (done) {
            return false;
        }
        if (!in.require(1) || (in.isPastPiece() && (search == null || !search.readsOn(source.pieceEnd())))) {
            finish();
            return false;
        }
        standAt(in.offset());
        return true;
    }

    /** Where the last record starts, as users are told it; before any record, where the search for one began. */
    public long fileOffset() {
        return fileOffset;
    }

    /** As {@link #fileOffset}, but as the source counts. */
    public long offset() {
        return offset;
    }

    private void standAt(long place) {
        offset = place;
        fileOffset = source.fileOffset(place);
    }

    private void enter(long cut) throws IOException {
        if (cut <= first) {
            return;
        }
        if (options.margins().hasTrailer()) {
            in.seek(cut - 1);
            // The piece lies in the trailer, and the end of the records is another's to check.
            done = !in.require(2);
            if (done) {
                return;
            }
        }
        standAt(cut);
        in.begin();
        if (search != null) {
            done = !search.enter(cut);
        } else if (framer.seekStart(in, first, cut)) {
            return;
        } else {
            in.seek(first);
        }
        while (!done && in.offset() < cut && in.require(1)) {
            standAt(in.offset());
            in.begin();
            try {
                framer.scan(in);
            } catch (BadRecordException e) {
                // The piece that owns this record reports it.
            }
        }
    }

    private void finish() throws IOException {
        done = true;
        ownedEnd = 0;
        in.stopAtLimit(false);
        in.countInto(null);
        long truth = in.offset();
        if (in.available() == 0) {
            standAt(truth);
            framer.checkEnd(in, first);
        }
        long cut = source.pieceEnd();
        if (cut > first && cut <= truth && framer.mayGuessWrong(in, cut)) {
            standAt(cut);
            in.begin();
            if (framer.seekStart(in, first, cut) && in.offset() != truth) {
                throw new FramingException("the file is cut here, and the next record starts " + (truth - cut)
                        + " bytes further on, but the search for a start, which the next split relies on, ends "
                        + (in.offset() - cut) + " bytes further on. Either a record holds bytes that look like"
                        + " records, or the file is damaged. Read it whole, with @SplitPolicy(mode = NEVER)");
            }
        }
        if (promised.isPresent()) {
            in.seek(truth);
            checkCount();
        }
    }

    /** Frames the records of the later pieces too, as no task learns what another has read. */
    private void checkCount() throws IOException {
        while (promised.isPresent() && in.require(1)) {
            standAt(in.offset());
            in.begin();
            try {
                counted += framer.scan(in) ? 1 : 0;
            } catch (BadRecordException e) {
                counted++;
            }
        }
        if (promised.orElse(counted) != counted) {
            throw new FramingException("the file's trailer counts " + promised.getAsLong()
                    + " records, but the file holds "
                    + counted + ". Either records were lost or added, or the count takes in other lines: declare"
                    + " those in @FileTrailer(adjust)");
        }
    }

    private BadRecordException overlong() {
        return in.overLimit(stopsAtLimit ? "" : " (it takes " + in.recordSize() + " in all)");
    }
}
