package io.splitwright.runtime.format.source;

import io.splitwright.runtime.format.store.InputFile;
import io.splitwright.runtime.format.store.Piece;
import java.io.IOException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a file of compressed blocks. It owns the data of the blocks that start within it, so a cut in the file is a cut in the
 * data, and framers need no code for them: they can even look back, into blocks that are found and measured on demand.
 *
 * <p>Only decompressing all earlier blocks would tell a block's true offset. So the piece's first block is put at a
 * made-up one, unless a search reaches back to the blocks that hold the file's header.
 */
final class BlockSource implements ByteSource {
    private static final long MADE_UP_START = 1L << 61;
    private static final long LEAST_MADE_UP = MADE_UP_START / 2;

    private final BlockCodec codec;
    private final InputFile file;
    private final Piece piece;
    private final long firstOwnBlock;
    private final boolean reportsOffsets;
    private final byte[] unwanted = new byte[64 << 10];

    /** The blocks met so far: from the offset of their data to their position in the file. */
    private final NavigableMap<Long, Long> blocks = new TreeMap<>();

    private BlockCodec.Blocks decoder;
    private long decoded;
    private long next;
    private long end = Long.MAX_VALUE;

    private BlockSource(BlockCodec codec, InputFile file, Piece piece, long firstOwnBlock, boolean reportsOffsets)
            throws IOException {
        this.codec = codec;
        this.file = file;
        this.piece = piece;
        this.firstOwnBlock = firstOwnBlock;
        this.reportsOffsets = reportsOffsets;
        this.decoder = decoderAt(0);
        noteBlock();
    }

    /** Gives null if no block starts in the piece. The file's first piece is always read, to check the file's start. */
    static @Nullable BlockSource open(BlockCodec codec, InputFile file, Piece piece, boolean reportsOffsets)
            throws IOException {
        long first = piece.startsFile() ? 0 : codec.firstBlock(file, piece.start(), piece.end());
        return first < 0 ? null : new BlockSource(codec, file, piece, first, reportsOffsets);
    }

    @Override
    public long pieceStart(boolean trueOffsets) throws IOException {
        if (piece.startsFile()) {
            return 0;
        }
        if (isMadeUp()) {
            blocks.tailMap(LEAST_MADE_UP).clear();
            end = Long.MAX_VALUE;
            restartAt(blocks.lastEntry());
        }
        while (trueOffsets && decoder.hasBlock() && decoder.blockPosition() < firstOwnBlock) {
            decode(unwanted, 0, unwanted.length);
        }
        for (Map.Entry<Long, Long> block : blocks.entrySet()) {
            if (block.getValue() >= firstOwnBlock) {
                return block.getKey();
            }
        }
        blocks.put(MADE_UP_START, firstOwnBlock);
        return MADE_UP_START;
    }

    @Override
    public long pieceEnd() {
        return end;
    }

    @Override
    public long fileOffset(long offset) {
        Map.Entry<Long, Long> block = reportsOffsets ? null : blocks.floorEntry(offset);
        return block == null ? offset : block.getValue();
    }

    @Override
    public Optional<Place> place(long offset) {
        Map.Entry<Long, Long> block = blocks.floorEntry(offset);
        if (block == null) {
            return Optional.empty();
        }
        return Optional.of(new Place(piece, again -> {
            BlockCodec.Blocks data = codec.blocks(again, 0);
            return new Place.FirstBytes(offset - block.getKey()) {
                @Override
                public int read(byte[] into, int at, int length) throws IOException {
                    while (data.hasBlock() && data.blockPosition() < block.getValue()) {
                        int count = data.read(into, at, length);
                        if (count > 0) {
                            return count;
                        }
                    }
                    return super.read(into, at, length);
                }

                @Override
                protected int readOn(byte[] into, int at, int length) throws IOException {
                    return data.read(into, at, length);
                }
            };
        }));
    }

    @Override
    public void seek(long offset) {
        next = offset;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        if (next != decoded || (next < LEAST_MADE_UP && isMadeUp())) {
            moveDecoder();
        }
        while (decoder.hasBlock()) {
            int count = decode(into, at, length);
            if (count > 0) {
                next = decoded;
                return count;
            }
        }
        file.requireUnchanged();
        return -1;
    }

    private void moveDecoder() throws IOException {
        while (isMadeUp() && next < blocks.tailMap(LEAST_MADE_UP).firstKey()) {
            addEarlierBlock();
        }
        Map.Entry<Long, Long> block = blocks.floorEntry(next);
        if (block != null && (next < decoded || block.getKey() > decoded)) {
            restartAt(block);
        }
        while (decoded < next && decoder.hasBlock()) {
            decode(unwanted, 0, (int) Math.min(next - decoded, unwanted.length));
        }
    }

    private void addEarlierBlock() throws IOException {
        Map.Entry<Long, Long> later = blocks.ceilingEntry(LEAST_MADE_UP);
        long lastTrue = blocks.lowerEntry(LEAST_MADE_UP).getValue();
        long position = next < LEAST_MADE_UP ? -1 : codec.lastBlock(file, lastTrue + 1, later.getValue());
        if (position < 0) {
            throw new TrueOffsetsNeeded();
        }
        decoder = decoderAt(position);
        long size = 0;
        for (int count = 0; count >= 0; count = decoder.read(unwanted, 0, unwanted.length)) {
            size += count;
        }
        decoded = later.getKey();
        blocks.put(decoded - size, position);
    }

    private int decode(byte[] into, int at, int length) throws IOException {
        int count = decoder.read(into, at, length);
        if (count < 0) {
            noteBlock();
        } else {
            decoded += count;
        }
        return count;
    }

    private void noteBlock() {
        if (decoder.hasBlock()) {
            blocks.put(decoded, decoder.blockPosition());
            if (decoder.blockPosition() >= piece.end()) {
                end = Math.min(end, decoded);
            }
        }
    }

    private void restartAt(Map.Entry<Long, Long> block) throws IOException {
        decoder = decoderAt(block.getValue());
        decoded = block.getKey();
    }

    private BlockCodec.Blocks decoderAt(long position) throws IOException {
        file.seek(position);
        return codec.blocks(file, position);
    }

    private boolean isMadeUp() {
        return !blocks.isEmpty() && blocks.lastKey() >= LEAST_MADE_UP;
    }
}
