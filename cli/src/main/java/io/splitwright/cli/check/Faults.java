package io.splitwright.cli.check;

import io.splitwright.runtime.format.text.BadField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The bad cells of one column, or the bad records of one kind, in bounded memory. */
final class Faults {
    private static final int EXAMPLES = 3;
    private static final int MOST_KINDS = 3;
    private static final int MOST_CHARACTERS = 200_000;
    private static final Pattern PARTICULARS =
            Pattern.compile("(?s)^(The row )?\".*?\"(\\.\\.\\.)? |0x\\p{XDigit}+|\\d+s?|(?<=cell)s");

    /** One of them, and where it is. */
    record Example(String place, String sentence) {}

    /** As messages name the column; nothing for whole records. */
    final String label;

    /** The record type that has the column, if the file has several. */
    final String variant;

    final List<Example> examples = new ArrayList<>();
    final Set<String> texts = new LinkedHashSet<>();
    long count;

    /** The bytes of a binary number or of unpadded text; 0 for any other field. */
    int binarySize;

    private final Set<String> kinds = new HashSet<>();
    private int held;

    Faults(String label, String variant) {
        this.label = label;
        this.variant = variant;
    }

    /** A message without its values and numbers. */
    static String kindOf(String sentence) {
        return PARTICULARS.matcher(sentence).replaceAll("");
    }

    void add(BadField field, Supplier<String> place) {
        binarySize = field.binarySize();
        add(field.text(), field.sentence(), place);
    }

    /** The first few that differ are examples, and so is the first of each further kind. */
    void add(String text, String sentence, Supplier<String> place) {
        count++;
        if (held < MOST_CHARACTERS && texts.add(text)) {
            held += text.length();
            boolean isNewKind = kinds.size() < MOST_KINDS && kinds.add(kindOf(sentence));
            if (isNewKind || examples.size() < EXAMPLES) {
                examples.add(new Example(place.get(), sentence));
            }
        }
    }

    boolean mentions(String words) {
        return examples.stream().anyMatch(example -> example.sentence.contains(words));
    }
}
