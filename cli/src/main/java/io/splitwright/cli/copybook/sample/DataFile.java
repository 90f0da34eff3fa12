package io.splitwright.cli.copybook.sample;

import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.RecordFraming;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A file of records, or its start. */
public record DataFile(String name, ByteBuffer bytes, boolean isWhole) {
    private static final int SEGMENT_CODE = 2;

    /**
     * Its records, if it is framed as the plan says.
     *
     * @param withPrefix whether the copybook describes the prefix too
     */
    Optional<List<ByteBuffer>> records(Plan plan, boolean withPrefix) {
        RecordFraming framing = plan.framing();
        if (framing.equals(RecordFraming.LINES)) {
            return lines(plan);
        }
        long size = (long) bytes.limit() - plan.header() - plan.trailer();
        if (size < 0) {
            return Optional.empty();
        }
        ByteBuffer body = bytes.slice(plan.header(), (int) size);
        if (!framing.hasPrefix()) {
            return measured(plan, body);
        }
        Optional<List<ByteBuffer>> frames = prefixed(framing, body, withPrefix, isWhole, false);
        return framing.isBlocked() ? frames.flatMap(blocks -> unblocked(framing, blocks)) : frames;
    }

    private Optional<List<ByteBuffer>> lines(Plan plan) {
        List<ByteBuffer> lines = new ArrayList<>();
        int start = !plan.isEbcdic() && bytes.limit() > 3 && bytes.getInt(0) >>> 8 == 0xefbbbf ? 3 : 0;
        boolean hasEnds = false;
        for (int at = start; at <= bytes.limit(); at++) {
            int value = at < bytes.limit() ? bytes.get(at) : 0;
            boolean ends = value == '\r'
                    || (plan.isEbcdic() ? value == 0x15 || value == 0x25 : value == '\n' || value == 0x1a);
            if (ends || (at == bytes.limit() && isWhole)) {
                if (at > start) {
                    lines.add(bytes.slice(start, at - start));
                }
                start = at + 1;
            }
            hasEnds |= ends;
        }
        int end = lines.size() - (isWhole ? plan.trailer() : 0);
        return hasEnds && end >= plan.header() ? Optional.of(lines.subList(plan.header(), end)) : Optional.empty();
    }

    private Optional<List<ByteBuffer>> measured(Plan plan, ByteBuffer body) {
        List<ByteBuffer> records = new ArrayList<>();
        Walk walk = new Walk(plan);
        for (int at = 0; at < body.limit(); ) {
            int rest = body.limit() - at;
            int size = walk.over(body.slice(at, rest), (field, value) -> {});
            if (size <= 0 || size > rest) {
                return !isWhole && rest < plan.root().size() ? Optional.of(records) : Optional.empty();
            }
            records.add(body.slice(at, size));
            at += size;
        }
        return Optional.of(records);
    }

    private static Optional<List<ByteBuffer>> prefixed(
            RecordFraming framing, ByteBuffer body, boolean withPrefix, boolean isWhole, boolean hasCodes) {
        List<ByteBuffer> frames = new ArrayList<>();
        String prefix = framing.prefix();
        int at = 0;
        while (at + prefix.length() <= body.limit()) {
            long length = 0;
            boolean isRecord = true;
            // An extended block descriptor word has a length of 31 bits.
            boolean isExtended = framing.isBlocked() && !withPrefix && body.get(at) < 0;
            for (int i = 0; i < prefix.length() && !isExtended; i++) {
                long value = body.get(at + i) & 0xff;
                switch (prefix.charAt(i)) {
                    case 'L' -> length = (length << Byte.SIZE) | value;
                    case 'l' -> length |= value << (Byte.SIZE * (i - framing.lengthOffset()));
                    case 'F' -> isRecord &= value != 0;
                    default -> {
                        if (prefix.charAt(i) == '0' && value > (hasCodes && i == SEGMENT_CODE ? 3 : 0)) {
                            return Optional.empty();
                        }
                    }
                }
            }
            long size = (isExtended ? body.getInt(at) & Integer.MAX_VALUE : length) + framing.adjustment();
            if (size < 0 || at + prefix.length() + size > body.limit()) {
                return size < 0 || isWhole ? Optional.empty() : Optional.of(frames);
            }
            int skipped = withPrefix ? 0 : prefix.length();
            if (isRecord) {
                frames.add(body.slice(at + skipped, prefix.length() - skipped + (int) size));
            }
            at += prefix.length() + (int) size;
        }
        return at == body.limit() || !isWhole ? Optional.of(frames) : Optional.empty();
    }

    private static Optional<List<ByteBuffer>> unblocked(RecordFraming framing, List<ByteBuffer> blocks) {
        List<ByteBuffer> records = new ArrayList<>();
        ByteArrayOutputStream spanned = new ByteArrayOutputStream();
        for (ByteBuffer block : blocks) {
            Optional<List<ByteBuffer>> segments = prefixed(framing, block, true, true, framing.isSpanned());
            if (segments.isEmpty()) {
                return Optional.empty();
            }
            for (ByteBuffer segment : segments.get()) {
                int word = framing.prefix().length();
                spanned.write(segment.array(), segment.arrayOffset() + word, segment.limit() - word);
                // The odd codes are those of a first and a middle segment.
                if (segment.get(SEGMENT_CODE) % 2 == 0) {
                    records.add(ByteBuffer.wrap(spanned.toByteArray()));
                    spanned.reset();
                }
            }
        }
        return Optional.of(records);
    }
}
