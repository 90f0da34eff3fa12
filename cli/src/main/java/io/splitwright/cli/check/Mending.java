package io.splitwright.cli.check;

import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.format.binding.cells.MissingColumns;
import io.splitwright.runtime.format.store.StorageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Changes a record's source until it reads the data. Each change is tried, since it may spoil cells that were good, or
 * bring out faults that another had hidden.
 */
final class Mending {
    private static final int MOST_ROUNDS = 10;

    /** After so many changes, a component becomes text. */
    private static final int MOST_ATTEMPTS = 2;

    /** Reads all the data with another source. */
    interface Trying {
        /** Throws a {@link UsageError} if that does not compile. */
        Findings read(String source) throws IOException;
    }

    /** The faults that were met on the way, by their component, or else by their kind. */
    final Map<String, Faults> faults = new LinkedHashMap<>();

    /** By the same keys: the attributes of the layout that mend them, and what to know of a change. */
    final Map<String, Map<String, String>> attributes = new HashMap<>();

    final Map<String, List<String>> notes = new HashMap<>();
    final Set<String> stops = new LinkedHashSet<>();
    final Set<String> imports = new LinkedHashSet<>();
    final List<String> classes = new ArrayList<>();
    final RecordSource original;
    RecordSource mended;

    /** What the mended source gives; none if it could not be tried. */
    Optional<Findings> outcome;

    /** Why it could not, if it does not compile. */
    String obstacle = "";

    private final String recordName;
    private final Map<String, Set<String>> badTexts = new HashMap<>();
    private final Map<String, Integer> attempts = new HashMap<>();

    Mending(String source, String recordName, Findings first, Optional<Trying> trying) throws IOException {
        this.recordName = recordName;
        this.original = new RecordSource(source, recordName);
        this.mended = original;
        this.outcome = Optional.of(first);
        for (int round = 0; outcome.isPresent() && !outcome.get().isClean(); round++) {
            Findings latest = outcome.get();
            note(latest);
            if (round == MOST_ROUNDS
                    || !((trying.isPresent() && mendLayout(latest, trying.get())) || mendComponents(latest, trying))) {
                break;
            }
        }
    }

    private String keyOf(Faults column) {
        return mended.find(column.label, column.variant).map(Declared::key).orElse(column.variant + " " + column.label);
    }

    /** A pass that gets further sees more of a column's faults, until that column is changed. */
    private void note(Findings findings) {
        findings.stops.forEach(stop -> stops.add(String.valueOf(stop.getMessage())));
        findings.records.forEach(faults::putIfAbsent);
        for (Faults column : findings.columns.values()) {
            if (!attempts.containsKey(keyOf(column))) {
                faults.merge(keyOf(column), column, (earlier, later) -> later.count > earlier.count ? later : earlier);
            }
        }
    }

    private boolean mendLayout(Findings before, Trying trying) throws IOException {
        if (mended.layout().isEmpty()) {
            return false;
        }
        for (LayoutAdvice.Trial trial : LayoutAdvice.trials(mended.layout().get(), before)) {
            RecordSource draft = new RecordSource(mended.text, recordName);
            String change = trial.applyTo(draft.layout().orElseThrow());
            Findings after;
            try {
                after = draft.changed().equals(mended.text) ? before : trying.read(draft.changed());
            } catch (UsageError e) {
                continue; // The attribute does not suit this layout.
            }
            if (trial.helps(before, after)) {
                for (String key : helped(before, after)) {
                    attributes
                            .computeIfAbsent(key, unused -> new LinkedHashMap<>())
                            .put(trial.attribute(), change);
                    notes.put(key, trial.note().isEmpty() ? List.of() : List.of(trial.note()));
                }
                adopt(draft);
                outcome = Optional.of(after);
                return true;
            }
        }
        return false;
    }

    /** The keys of the faults that have become fewer. */
    private List<String> helped(Findings before, Findings after) {
        List<String> keys = new ArrayList<>();
        if (after.stops.size() < before.stops.size()) {
            before.stops.forEach(stop -> keys.add(String.valueOf(stop.getMessage())));
        }
        before.records.forEach((kind, was) -> {
            if (isFewer(after.records.get(kind), was)) {
                keys.add(kind);
            }
        });
        before.columns.forEach((label, was) -> {
            if (isFewer(after.columns.get(label), was)) {
                keys.add(keyOf(was));
            }
        });
        return keys;
    }

    private static boolean isFewer(@Nullable Faults now, Faults was) {
        return now == null || now.count < was.count;
    }

    private boolean mendComponents(Findings before, Optional<Trying> trying) throws IOException {
        RecordSource draft = new RecordSource(mended.text, recordName);
        before.stops.stream()
                .flatMap(stop -> StorageException.among(stop, MissingColumns.class).stream())
                .findFirst()
                .ifPresent(header -> LayoutAdvice.bindMissing(draft, header, notes));
        for (Faults column : before.columns.values()) {
            draft.find(column.label, column.variant).ifPresent(component -> mend(draft, component, column));
        }
        if (draft.changed().equals(mended.text)) {
            return false;
        }
        adopt(draft);
        try {
            outcome = trying.isPresent() ? Optional.of(trying.get().read(mended.text)) : Optional.empty();
        } catch (UsageError e) {
            obstacle = e.lines().get(0);
            outcome = Optional.empty();
        }
        return true;
    }

    private void mend(RecordSource draft, Declared component, Faults column) {
        Set<String> texts = badTexts.computeIfAbsent(component.key(), unused -> new LinkedHashSet<>());
        texts.addAll(column.texts);
        String before = draft.changed();
        ColumnAdvice advice = new ColumnAdvice(draft, component, column);
        advice.apply(texts, attempts.merge(component.key(), 1, Integer::sum) > MOST_ATTEMPTS);
        if (draft.changed().equals(before)) {
            advice.apply(texts, true);
        }
        notes.put(component.key(), advice.notes);
    }

    private void adopt(RecordSource draft) throws IOException {
        imports.addAll(draft.addedImports());
        classes.addAll(draft.addedClasses());
        mended = new RecordSource(draft.changed(), recordName);
    }

    boolean hasChanges() {
        return !mended.text.equals(original.text);
    }

    /** Whether the mended source is known to read everything. */
    boolean isComplete() {
        return outcome.filter(Findings::isClean).isPresent();
    }
}
