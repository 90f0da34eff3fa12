package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.InputPolicy.Cutting;
import io.splitwright.runtime.format.listing.ListedFile;
import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Placement;
import io.splitwright.runtime.hadoop.HadoopSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;

/** Lists, cuts and packs. */
public final class Planner {
    private static final int MOST_HOSTS = 3;

    /** A layout's say in cutting. */
    @FunctionalInterface
    public interface CutCheck {
        /** Why this file must stay whole, in words that can follow "because". */
        Optional<String> whyNotCut(Path file) throws IOException;
    }

    private Planner() {}

    public static Plan plan(JobContext job, InputPolicy declared, CutCheck check) throws IOException {
        InputPolicy policy = Lister.under(declared, job.getConfiguration());
        Listing.Result listing = Lister.list(job, policy);
        int files = listing.files().size();
        List<Cut> cuts = new ArrayList<>(files);
        Map<String, String> notCut = new LinkedHashMap<>();
        while (!listing.files().isEmpty()) {
            ListedFile file = listing.files().remove();
            Entry entry = file.entry();
            // A store that reports no block size would otherwise be cut into single bytes.
            long size = policy.splitSize(entry.blockSize() > 0 ? entry.blockSize() : 128L << 20);
            Optional<String> reason = Cut.exceeds(entry.length(), size, policy.slop())
                    ? whyNotCut(policy, check, entry)
                    : Optional.empty();
            reason.ifPresent(why -> notCut.put(entry.location(), why));
            Cut.addAll(file, size, reason.isPresent() ? Double.POSITIVE_INFINITY : policy.slop(), cuts);
        }
        Configuration conf = job.getConfiguration();
        boolean packs = policy.pack()
                && (InputPolicy.PACK.find(new HadoopSettings(conf)).isPresent()
                        || !InputFileSetting.isReadInSetup(conf));
        List<InputSplit> splits = packs
                ? packedSplits(Packer.pack(cuts, conf), policy, conf)
                : cuts.stream().map(cut -> single(cut, cut.placement(), policy)).collect(Collectors.toList());
        return new Plan(splits, files, notCut, listing.passedOver());
    }

    private static Optional<String> whyNotCut(InputPolicy policy, CutCheck check, Entry file) throws IOException {
        return switch (policy.cutting()) {
            case AUTO -> check.whyNotCut(new Path(file.location()));
            case NEVER -> Optional.of("the record declares @SplitPolicy(mode = NEVER)");
            case WHOLE_FILES -> Optional.of("each file is one record");
        };
    }

    private static List<InputSplit> packedSplits(List<Packer.Pack> packs, InputPolicy policy, Configuration conf) {
        List<Placement> placements = packs.stream().map(Planner::placement).toList();
        SplitMetadata metadata = new SplitMetadata();
        for (int i = 0; i < packs.size(); i++) {
            metadata.add(packs.get(i).length(), placements.get(i).hosts());
        }
        // Host names are most of the metadata, and one host is enough to run near the data.
        boolean oneHostEach = !metadata.fits(conf);
        List<InputSplit> splits = new ArrayList<>();
        for (int i = 0; i < packs.size(); i++) {
            List<Cut> cuts = packs.get(i).cuts();
            Placement placement = oneHostEach ? placements.get(i).onOneHost(i) : placements.get(i);
            splits.add(
                    cuts.size() == 1
                            ? single(cuts.get(0), placement, policy)
                            : new PackedSplit(cuts.stream().map(Cut::piece).toList(), placement.hosts()));
        }
        return splits;
    }

    private static InputSplit single(Cut cut, Placement placement, InputPolicy policy) {
        return new PieceSplit(cut.piece(), placement, policy.cutting() == Cutting.WHOLE_FILES);
    }

    private static Placement placement(Packer.Pack pack) {
        return pack.cuts().size() == 1
                ? pack.cuts().get(0).placement()
                : new Placement(hosts(pack), List.of(), List.of());
    }

    /** The hosts that hold the whole pack or, if there are none, the most of it. */
    private static List<String> hosts(Packer.Pack pack) {
        Map<String, Long> held = new HashMap<>();
        long total = pack.length();
        for (Cut cut : pack.cuts()) {
            Placement placement = cut.placement();
            for (int i = 0; i < placement.hosts().size(); i++) {
                if (pack.rack().isEmpty() || placement.racks().get(i).equals(pack.rack())) {
                    held.merge(placement.hosts().get(i), cut.piece().length(), Long::sum);
                }
            }
        }
        long least = held.containsValue(total) ? total : 0;
        return held.entrySet().stream()
                .filter(host -> host.getValue() >= least)
                .sorted(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(MOST_HOSTS)
                .map(Map.Entry::getKey)
                .toList();
    }
}
