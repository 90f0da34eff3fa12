package io.splitwright.runtime.format.scan;

import java.io.IOException;
import java.util.BitSet;

/**
 * Proves where a link of a {@link Chain} starts. Any stretch as long as the longest link holds a true start, so all its
 * offsets are followed, the lowest first. False chains die or run into others, and the last one left is the true one.
 *
 * <p>In periodic data a false chain can run beside the true one for ever, and going back to the file's start from each cut
 * would take quadratic time. So the file is divided into zones, and no search goes back beyond the zone before its own. A
 * cut that cannot be proven so moves on to the first start that can. A search from further back merges no later, so that
 * place never falls as the cut rises; and the readers on both sides of a cut work it out alike.
 */
final class ChainSearch {
    /** With longer links, a search would read more than a piece does. */
    private static final long LONGEST_LINK = 4 << 20;

    private static final long SMALLEST_ZONE = 64 << 10;
    private static final long WIDE_ZONE = 16 << 20;
    private static final long UNPROVEN = -1;

    private final Chain chain;
    private final Window in;
    private final long first;
    private final long longest;
    private final long zone;

    /** How far before a cut the link may start that holds the first record after it. */
    private final long lead;

    private long end = UNPROVEN;
    private boolean endIsProven;

    ChainSearch(Chain chain, Window in, long first) {
        this.chain = chain;
        this.in = in;
        this.first = first;
        this.longest = Math.max(1, chain.longest(in));
        this.lead = chain.holdsMany() ? Math.min(longest, LONGEST_LINK) : 0;
        this.zone = longest > LONGEST_LINK
                ? WIDE_ZONE
                : Math.max(
                        Math.max(SMALLEST_ZONE, 8 * longest),
                        chain.isStrict() ? 0 : Math.min(256 * longest, WIDE_ZONE));
    }

    /** Moves to a true start, from which a scan reaches the cut's first record; or gives false if the piece has none. */
    boolean enter(long cut) throws IOException {
        long target = cut - lead;
        long start = prove(target);
        while (start == UNPROVEN) {
            target = nextZone(target);
            in.seek(target + lead);
            if (!in.require(1) || in.isPastPiece()) {
                return false;
            }
            start = prove(target);
        }
        in.seek(start);
        chain.enter(in);
        return true;
    }

    /** Whether the record at the window's position, past the cut that ends the piece, is one that no later piece reads. */
    boolean readsOn(long cut) throws IOException {
        long here = in.offset();
        if (!endIsProven && end == UNPROVEN) {
            end = cut - lead;
            endIsProven = floor(end) <= first;
        }
        while (!endIsProven && here >= end) {
            long start = prove(end);
            endIsProven = start != UNPROVEN;
            end = endIsProven ? start : nextZone(end);
        }
        in.seek(here);
        return in.require(1) && here < end;
    }

    /** The first start at or after {@code target} that can be proven within its zone. */
    private long prove(long target) throws IOException {
        long floor = floor(target);
        if (longest > LONGEST_LINK) {
            return floor <= first ? follow(first, target, target) : UNPROVEN;
        }
        for (long reach = 4 * longest; reach <= (target - Math.max(floor, first)) / 2; reach *= 2) {
            long start = follow(target - reach, target, target);
            if (start != UNPROVEN) {
                return start;
            }
        }
        return follow(Math.max(floor, first), target, nextZone(target));
    }

    /** Follows all chains from {@code from} until one is left and has reached {@code target}, but not past {@code stop}. */
    private long follow(long from, long target, long stop) throws IOException {
        int alive = from == first ? 1 : (int) longest;
        BitSet heads = new BitSet();
        heads.set(0, alive);
        int head = 0;
        while (alive > 1 && from + head < stop) {
            long size = linkAt(from + head);
            if (size < 0 || heads.get(head + (int) size)) {
                alive--;
            } else {
                heads.set(head + (int) size);
            }
            head = heads.nextSetBit(head + 1);
        }
        if (alive > 1) {
            return UNPROVEN;
        }
        long start = from + head;
        while (start < target) {
            long size = linkAt(start);
            if (size < 0) {
                // The file is damaged, and an earlier piece says how.
                return UNPROVEN;
            }
            start += size;
        }
        return start;
    }

    private long linkAt(long offset) throws IOException {
        in.seek(offset);
        long size = in.require(1) ? chain.linkAt(in) : -1;
        return size < 1 || size > Math.min(longest, Long.MAX_VALUE - offset) ? -1 : size;
    }

    private long floor(long target) {
        return nextZone(target) - 2 * zone;
    }

    private long nextZone(long target) {
        return (Math.floorDiv(target, zone) + 1) * zone;
    }
}
