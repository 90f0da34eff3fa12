package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.format.store.Placement;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/** Joins small pieces: those of one host, then those of one rack, then whatever is left. Time is linear in pieces. */
final class Packer {
    static final Setting<Long> OPEN_COST = Setting.ofSize("splitwright.split.open.cost");
    static final Setting<Long> PARALLELISM = Setting.ofLong("splitwright.split.parallelism", 1, 100_000);

    private static final long DEFAULT_OPEN_COST = 32 << 10;
    // A planning machine with many cores asks for more splits than this only if each gets some real work.
    private static final int CHEAP_SPLITS = 32;
    private static final long WORTH_A_SPLIT = 256 << 10;
    // With this many racks or fewer, each keeps its remainder; with more, that would flood the engine.
    private static final int FEW_RACKS = 8;

    /**
     * The pieces of one split.
     *
     * @param rack the rack that holds them all, or an empty text
     */
    record Pack(List<Cut> cuts, String rack) {
        long length() {
            return cuts.stream().mapToLong(cut -> cut.piece().length()).sum();
        }
    }

    private final List<Cut> cuts;
    private final Placement[] placements;
    private final long openCost;
    private final long share;
    private final BitSet packed = new BitSet();
    private final List<Pack> packs = new ArrayList<>();

    private Packer(List<Cut> cuts, Configuration conf) {
        this.cuts = cuts;
        this.placements = placements(cuts);
        this.openCost = Math.min(OPEN_COST.get(new HadoopSettings(conf), DEFAULT_OPEN_COST), Integer.MAX_VALUE);
        long bytes = cuts.stream().mapToLong(cut -> cut.piece().length()).sum();
        long worthwhile = Math.max(CHEAP_SPLITS, bytes / WORTH_A_SPLIT);
        this.share = share(PARALLELISM.get(
                new HadoopSettings(conf), Math.min(Runtime.getRuntime().availableProcessors(), worthwhile)));
    }

    /** Packs {@code cuts}, which are in order of file and offset. The packs are in that order too. */
    static List<Pack> pack(List<Cut> cuts, Configuration conf) {
        return new Packer(cuts, conf).pack();
    }

    private List<Pack> pack() {
        for (int i = 0; i < cuts.size(); i++) {
            if (weight(cuts.get(i)) >= capacity(cuts.get(i))) {
                packed.set(i);
                packs.add(new Pack(List.of(cuts.get(i)), ""));
            }
        }
        fillInTurn(waiting(Placement::hosts, false), false);
        Queue<Place> racks = waiting(Placement::racks, true);
        fillInTurn(racks, racks.size() <= FEW_RACKS);
        fillInTurn(waiting(placement -> List.of(""), false), true);
        packs.sort(Comparator.comparing(
                pack -> pack.cuts().get(0).piece(),
                Comparator.comparing(Piece::location).thenComparingLong(Piece::start)));
        return packs;
    }

    /** An empty file is on no host. It goes with the file before it, so that it costs no split of its own. */
    private static Placement[] placements(List<Cut> cuts) {
        Placement last = cuts.stream()
                .filter(cut -> cut.piece().length() > 0)
                .map(Cut::placement)
                .findFirst()
                .orElse(Placement.NOWHERE);
        Placement[] placements = new Placement[cuts.size()];
        for (int i = 0; i < placements.length; i++) {
            last = cuts.get(i).piece().length() > 0 ? cuts.get(i).placement() : last;
            placements[i] = last;
        }
        return placements;
    }

    /** The weight of a split that still leaves {@code wanted} splits, given that a heavier piece is one by itself. */
    private long share(long wanted) {
        long share = Long.MAX_VALUE;
        while (true) {
            long light = 0;
            long heavy = 0;
            for (Cut cut : cuts) {
                if (weight(cut) > Math.min(share, cut.splitSize())) {
                    heavy++;
                } else {
                    light += weight(cut);
                }
            }
            long next = heavy >= wanted ? share : light / (wanted - heavy);
            if (next >= share) {
                return share;
            }
            share = next;
        }
    }

    private long weight(Cut cut) {
        return cut.piece().length() + openCost;
    }

    private long capacity(Cut cut) {
        return Math.min(share, cut.splitSize());
    }

    /** The places that hold pieces which are not packed yet, by name. */
    private Queue<Place> waiting(Function<Placement, List<String>> placesOf, boolean racks) {
        Map<String, IntStream.Builder> held = new TreeMap<>();
        for (int i = packed.nextClearBit(0); i < cuts.size(); i = packed.nextClearBit(i + 1)) {
            List<String> names = placesOf.apply(placements[i]);
            for (int replica = 0; replica < names.size(); replica++) {
                String name = names.get(replica);
                if (names.indexOf(name) == replica) {
                    held.computeIfAbsent(name, unused -> IntStream.builder()).add(i);
                }
            }
        }
        Queue<Place> places = new ArrayDeque<>();
        held.forEach((name, indexes) ->
                places.add(new Place(racks ? name : "", indexes.build().toArray())));
        return places;
    }

    /** Gives each place one split at a time, so that the first by name does not take all that it has a replica of. */
    private void fillInTurn(Queue<Place> places, boolean keepsRemainder) {
        while (!places.isEmpty()) {
            Place place = places.remove();
            if (place.fill(keepsRemainder)) {
                places.add(place);
            }
        }
    }

    /** A host or a rack. */
    private final class Place {
        private final String rack;
        private final int[] held;
        private int next;

        Place(String rack, int[] held) {
            this.rack = rack;
            this.held = held;
        }

        /** Makes one split, unless what is left here would fill under half of it. Says whether there is more. */
        boolean fill(boolean keepsRemainder) {
            int first = next;
            List<Cut> members = new ArrayList<>();
            long weight = 0;
            long capacity = Long.MAX_VALUE;
            for (; next < held.length; next++) {
                if (!packed.get(held[next])) {
                    Cut cut = cuts.get(held[next]);
                    capacity = Math.min(capacity, capacity(cut));
                    if (weight + weight(cut) > capacity) {
                        break;
                    }
                    weight += weight(cut);
                    members.add(cut);
                }
            }
            boolean full = next < held.length;
            if (!members.isEmpty() && (full || keepsRemainder || weight >= capacity / 2)) {
                for (int i = first; i < next; i++) {
                    packed.set(held[i]);
                }
                packs.add(new Pack(members, rack));
            }
            return full;
        }
    }
}
