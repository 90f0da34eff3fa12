package io.splitwright.runtime.split;

import io.splitwright.runtime.split.InputPolicy.Cutting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        InputPolicy policy = declared.under(job.getConfiguration());
        Listing.Result listing = Listing.of(job, policy);
        List<Cut> cuts = new ArrayList<>(listing.files().size());
        Map<String, String> notCut = new LinkedHashMap<>();
        for (ListedFile file : listing.files()) {
            Entry entry = file.entry();
            // A store that reports no block size would otherwise be cut into single bytes.
            long size = policy.splitSize(entry.blockSize() > 0 ? entry.blockSize() : 128L << 20);
            Optional<String> reason = Cut.exceeds(entry.length(), size, policy.slop())
                    ? whyNotCut(policy, check, entry)
                    : Optional.empty();
            reason.ifPresent(why -> notCut.put(entry.location(), why));
            Cut.addAll(file, size, reason.isPresent() ? Double.POSITIVE_INFINITY : policy.slop(), cuts);
        }
        List<InputSplit> splits = new ArrayList<>();
        if (policy.pack()) {
            for (Packer.Pack pack : Packer.pack(cuts, job.getConfiguration())) {
                splits.add(pack.cuts().size() == 1 ? single(pack.cuts().get(0), policy) : packed(pack));
            }
        } else {
            cuts.forEach(cut -> splits.add(single(cut, policy)));
        }
        return new Plan(splits, listing.files().size(), notCut, listing.passedOver());
    }

    private static Optional<String> whyNotCut(InputPolicy policy, CutCheck check, Entry file) throws IOException {
        return switch (policy.cutting()) {
            case AUTO -> check.whyNotCut(new Path(file.location()));
            case NEVER -> Optional.of("the record declares @SplitPolicy(mode = NEVER)");
            case WHOLE_FILES -> Optional.of("each file is one record");
        };
    }

    private static InputSplit single(Cut cut, InputPolicy policy) {
        return new PieceSplit(cut.piece(), cut.placement(), policy.cutting() == Cutting.WHOLE_FILES);
    }

    private static InputSplit packed(Packer.Pack pack) {
        return new PackedSplit(pack.cuts().stream().map(Cut::piece).toList(), hosts(pack));
    }

    /** The hosts that hold the whole pack or, if there are none, the most of it. */
    private static List<String> hosts(Packer.Pack pack) {
        Map<String, Long> held = new HashMap<>();
        long total = 0;
        for (Cut cut : pack.cuts()) {
            Placement placement = cut.placement();
            total += cut.piece().length();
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
