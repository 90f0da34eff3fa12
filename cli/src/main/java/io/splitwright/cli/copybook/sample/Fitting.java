package io.splitwright.cli.copybook.sample;

import io.splitwright.cli.copybook.layout.Node;
import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Node.Overlay;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.RecordFraming;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.layout.Views.Tagging;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the plan under which data are exactly a run of the copybook's records. */
public final class Fitting {
    /** Enough to tell plans apart by their numbers. */
    private static final int TRIAL_RECORDS = 200;

    private static final int WIDEST_TAG = 10;

    private record Fit(Plan plan, List<ByteBuffer> records, double badShare) {}

    private final List<DataFile> files;
    private final List<Fit> fits = new ArrayList<>();

    private Fitting(List<DataFile> files) {
        this.files = files;
    }

    /** Of the framings that fit, the one that finds the most numbers where the copybook has them; of equals, the first. */
    public static Optional<Findings> fit(
            Plan base, List<RecordFraming> framings, boolean isPadded, List<DataFile> files) {
        Fitting fitting = new Fitting(files);
        for (RecordFraming framing : framings) {
            // What marks each record's end is no chance, while any size divides some files. EBCDIC seldom has lines.
            if (fitting.fits.stream()
                    .map(fit -> fit.plan.framing())
                    .noneMatch(found -> base.isEbcdic() ? found.hasPrefix() : found.marksEnds())) {
                if (!base.slides()) {
                    fitting.attempt(base, framing, isPadded);
                }
                if (base.slides()
                        || (!isPadded && base.hasFieldsAfterTable() && !framing.equals(RecordFraming.VARIABLE))) {
                    fitting.attemptSliding(base.sliding(framing));
                }
            }
        }
        boolean isWhole = files.stream().allMatch(DataFile::isWhole);
        return fitting.fits.stream()
                .filter(fit -> fit.badShare < 0.5
                        || framings.size() == 1
                        || fit.plan.root().all(Overlay.class).findAny().isPresent())
                .min(Comparator.comparingDouble(Fit::badShare))
                .map(fit -> new Findings(fit.plan, fit.records, isWhole));
    }

    /** It takes the place of a plan that keeps room, if that one passes over data and reads no more numbers. */
    private void attemptSliding(Plan plan) {
        List<Fit> rivals = fits.stream()
                .filter(fit -> fit.plan.framing().equals(plan.framing()))
                .toList();
        if (records(plan, false).filter(records -> keepIfExact(plan, records)).isEmpty()) {
            return;
        }
        Fit sliding = fits.get(fits.size() - 1);
        boolean readsAll = new Walk(plan).leavingData(sliding.records) == 0;
        for (Fit rival : rivals) {
            if (new Walk(rival.plan).leavingData(rival.records) == 0) {
                fits.removeIf(fit -> fit.plan.slides() && fit.plan.framing().equals(plan.framing()));
            } else if (readsAll && sliding.badShare <= rival.badShare) {
                fits.remove(rival);
            }
        }
    }

    private void attempt(Plan base, RecordFraming framing, boolean isPadded) {
        Plan usual = base.framed(framing, isPadded);
        if (!framing.marksEnds()) {
            Stream.of(usual, usual.framed(framing, usual.padsTables(), true, false))
                    .distinct()
                    .forEach(plan -> records(plan, false).ifPresent(records -> keepIfExact(plan, records)));
            return;
        }
        Optional<List<ByteBuffer>> records = records(usual, false);
        if (records.isEmpty() || exactly(base, framing, isPadded, records.get())) {
            return;
        }
        // Some copybooks start with the descriptor word, and their records then measure themselves.
        if (framing.hasPrefix()
                && !framing.isBlocked()
                && exactly(
                        base,
                        RecordFraming.VARIABLE,
                        isPadded,
                        records(usual, true).orElseThrow())) {
            return;
        }
        for (boolean pads : isPadded ? List.of(true) : List.of(false, true)) {
            if (keepIfExact(base.framed(framing, pads, pads, true), records.get())) {
                return;
            }
        }
    }

    private boolean exactly(Plan base, RecordFraming framing, boolean isPadded, List<ByteBuffer> records) {
        boolean isLines = framing.equals(RecordFraming.LINES);
        // The higher bit stands for padded tables, and the lower for padded views.
        for (int pads = isPadded ? 3 : 0; pads < 4; pads++) {
            Plan plan = base.framed(framing, pads >= 2, pads % 2 == 1, false);
            Optional<Plan> tagged = plan.padsViews() ? Optional.empty() : tagged(plan, records);
            if (keepIfExact(tagged.orElse(plan), records)) {
                // An editor may trim the lines of other files.
                Fit fit = fits.remove(fits.size() - 1);
                fits.add(new Fit(
                        fit.plan.framed(framing, plan.padsTables(), plan.padsViews(), isLines), records, fit.badShare));
                return true;
            }
        }
        return false;
    }

    private boolean keepIfExact(Plan plan, List<ByteBuffer> records) {
        Walk walk = new Walk(plan);
        boolean fit = records.stream().allMatch(record -> {
            int size = walk.over(record, (field, value) -> {});
            return size == record.limit()
                    || (plan.isShort() && size > record.limit())
                    || (plan.isShort()
                            && plan.isText()
                            && size > 0
                            && IntStream.range(size, record.limit()).allMatch(i -> record.get(i) == ' '));
        });
        return fit
                && fits.add(new Fit(
                        plan,
                        records,
                        new Findings(plan, records.subList(0, Math.min(records.size(), TRIAL_RECORDS)), false)
                                .badShare()));
    }

    private Optional<List<ByteBuffer>> records(Plan plan, boolean withPrefix) {
        List<ByteBuffer> all = new ArrayList<>();
        for (DataFile file : files) {
            Optional<List<ByteBuffer>> own = file.records(plan, withPrefix);
            if (own.isEmpty()) {
                return Optional.empty();
            }
            all.addAll(own.get());
        }
        return all.isEmpty() ? Optional.empty() : Optional.of(all);
    }

    /** Where each record has the length of just one view, a field whose value goes with that length is the tag. */
    private static Optional<Plan> tagged(Plan plan, List<ByteBuffer> records) {
        Overlay end = plan.openEnd().orElse(null);
        if (end == null) {
            return Optional.empty();
        }
        Field first = end.all(Field.class).findFirst().orElseThrow();
        Map<Field, Map<String, Node>> candidates = new LinkedHashMap<>();
        Stream.concat(plan.root().all(Field.class).filter(field -> field.offset() < end.offset()), Stream.of(first))
                .filter(field -> field.size() <= WIDEST_TAG
                        && (field.storage().coding() == Coding.TEXT
                                || field.storage().isWhole()))
                .filter(field ->
                        field.item().occurs == 0 && field.item().groups().allMatch(group -> group.occurs == 0))
                .forEach(field -> candidates.put(field, new TreeMap<>()));
        Map<Node, Walk> walks = new HashMap<>();
        end.parts()
                .forEach(view -> walks.put(view, new Walk(plan.with(plan.views().with(end, view)))));
        for (int i = 0; i < records.size() && !candidates.isEmpty(); i++) {
            ByteBuffer record = records.get(i);
            List<Map.Entry<Node, Walk>> matches = walks.entrySet().stream()
                    .filter(each -> each.getValue().over(record, (field, value) -> {}) == record.limit())
                    .toList();
            if (matches.size() != 1) {
                return Optional.empty();
            }
            Node view = matches.get(0).getKey();
            candidates.entrySet().removeIf(each -> {
                String tag = matches.get(0).getValue().tag(each.getKey());
                Node earlier = each.getValue().put(tag, view);
                return !tag.matches("[!-)+-~]+")
                        || (earlier != null && !earlier.item().equals(view.item()))
                        || each.getValue().size() > 2 * end.parts().size();
            });
        }
        return candidates.entrySet().stream()
                .filter(each -> each.getValue().values().stream().distinct().count() > 1
                        && each.getValue().size() < records.size())
                .min(Comparator.comparingInt(each -> each.getValue().size()))
                .map(each -> plan.with(plan.views()
                        .with(
                                end,
                                new Tagging(each.getKey(), each.getValue(), "the lengths of the sample's records"))));
    }
}
