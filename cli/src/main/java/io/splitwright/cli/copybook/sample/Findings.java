package io.splitwright.cli.copybook.sample;

import io.splitwright.cli.copybook.layout.Node.Field;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.source.Escapes;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the records of a sample show of each field. */
public final class Findings {
    private static final int MOST_NULL_TEXTS = 3;

    /**
     * How a field is held.
     *
     * @param example a value that is not as the copybook says, if any is
     */
    public record Found(Spelling spelling, boolean mayBeAbsent, List<String> nullTexts, String example) {}

    private final Plan plan;
    private final Cells cells;
    private final List<ByteBuffer> sample;
    private final boolean isWhole;
    private final IdentityHashMap<Field, Set<ByteBuffer>> values = new IdentityHashMap<>();

    Findings(Plan plan, List<ByteBuffer> sample, boolean isWhole) {
        this.plan = plan;
        this.cells = new Cells(plan);
        this.sample = sample;
        this.isWhole = isWhole;
        Walk walk = new Walk(plan);
        sample.forEach(record -> walk.over(record, (field, value) -> {
            boolean tells = field.storage().coding() == Coding.TEXT
                    ? !isValidText(value)
                    : field.storage().coding() != Coding.BINARY || value.limit() < field.size();
            Set<ByteBuffer> own = values.computeIfAbsent(field, unused -> new LinkedHashSet<>());
            if (tells && !field.item().isFiller()) {
                own.add(value);
            }
        }));
    }

    /** For want of data. */
    public static Findings none(Plan plan) {
        return new Findings(plan, List.of(), false);
    }

    public Plan plan() {
        return plan;
    }

    public int records() {
        return sample.size();
    }

    /** How many records hold data in the room that their tables do not use. */
    public long leavingData() {
        return new Walk(plan).leavingData(sample);
    }

    /** Whether the records could as well have their unused room at their end. */
    public boolean couldSlide() {
        Walk walk = new Walk(plan.sliding(plan.framing()));
        return sample.stream().allMatch(record -> walk.over(record, (field, value) -> {}) == record.limit())
                && walk.leavingData(sample) == 0;
    }

    /** Whether some float cannot be IBM's, whose fractions never start with a zero digit. */
    public boolean showsIeee() {
        return values.entrySet().stream()
                .filter(each -> each.getKey().storage().coding() == Coding.FLOAT)
                .flatMap(each -> each.getValue().stream())
                .anyMatch(value ->
                        value.limit() >= Float.BYTES && (value.get(0) & 0x7f) != 0 && (value.get(1) & 0xf0) == 0);
    }

    /** The share of the different numbers that are none, by which a wrong plan shows. Another spelling counts a little. */
    double badShare() {
        long all = 0;
        double bad = 0;
        for (Field field : values.keySet()) {
            for (ByteBuffer value : field.storage().digits() > 0 ? present(field) : List.<ByteBuffer>of()) {
                all++;
                if (cells.number(field, value, Spelling.DECLARED).isEmpty()) {
                    bad += cells.number(field, value).isEmpty() ? 1 : 0.1;
                }
            }
        }
        return all == 0 ? 0 : bad / all;
    }

    public Found of(Field field) {
        Coding coding = field.storage().coding();
        Set<ByteBuffer> all = values.getOrDefault(field, Set.of());
        if (coding == Coding.TEXT) {
            return new Found(
                    all.isEmpty() ? Spelling.DECLARED : Spelling.BYTES,
                    false,
                    List.of(),
                    all.isEmpty() ? "" : hex(all.iterator().next()));
        }
        boolean isUnsure = !isWhole || !values.containsKey(field);
        boolean mayBeMissing = (plan.isShort() && isUnsure) || all.stream().anyMatch(value -> value.limit() == 0);
        if (field.storage().digits() == 0 || coding == Coding.BINARY) {
            return new Found(Spelling.DECLARED, mayBeMissing, List.of(), "");
        }
        List<ByteBuffer> present = present(field);
        boolean mayBeAbsent = mayBeMissing
                || present.size() < all.size()
                || field.item().isBlankWhenZero
                || (isUnsure && coding != Coding.SIGNLESS);
        Optional<Found> number = number(field, present, mayBeAbsent);
        if (number.isPresent()) {
            return number.get();
        }
        ByteBuffer odd = present.stream()
                .filter(value -> cells.number(field, value, Spelling.DECLARED).isEmpty())
                .findFirst()
                .orElseThrow();
        return coding.isDisplay() && present.stream().allMatch(this::isValidText)
                ? new Found(Spelling.TEXT, false, List.of(), Escapes.excerpt(cells.text(odd)))
                : new Found(Spelling.BYTES, mayBeMissing, List.of(), hex(odd));
    }

    /** In the first spelling that reads all, but for a few words that stand among numbers. */
    private Optional<Found> number(Field field, List<ByteBuffer> present, boolean mayBeAbsent) {
        String example = "";
        for (Spelling spelling : Spelling.ofNumber(field.storage(), plan.isEbcdic())) {
            List<ByteBuffer> odd = present.stream()
                    .filter(value -> cells.number(field, value, spelling).isEmpty())
                    .limit(MOST_NULL_TEXTS + 1)
                    .toList();
            List<String> words = new ArrayList<>();
            odd.stream().map(value -> cells.text(value).strip()).distinct().forEach(words::add);
            boolean areWords = field.storage().coding().isDisplay()
                    && odd.size() <= MOST_NULL_TEXTS
                    && odd.size() < present.size()
                    && words.stream().allMatch(word -> word.matches("[!-/:-~]{2,}"));
            if (odd.isEmpty() || areWords) {
                return Optional.of(new Found(spelling, mayBeAbsent || !odd.isEmpty(), words, example));
            }
            if (example.isEmpty()) {
                example = field.storage().coding().isDisplay()
                        ? Escapes.excerpt(cells.text(odd.get(0)))
                        : hex(odd.get(0));
            }
        }
        return Optional.empty();
    }

    private List<ByteBuffer> present(Field field) {
        return values.getOrDefault(field, Set.of()).stream()
                .filter(value -> !cells.isAbsent(field, value))
                .toList();
    }

    private boolean isValidText(ByteBuffer value) {
        try {
            return cells.text(value).indexOf('\ufffd') < 0
                    || plan.charset().newDecoder().decode(value.duplicate()).length() > 0;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    private static String hex(ByteBuffer value) {
        return "0x"
                + HexFormat.of()
                        .withUpperCase()
                        .formatHex(
                                value.array(), value.arrayOffset(), value.arrayOffset() + Math.min(value.limit(), 16));
    }
}
