package io.splitwright.cli.columns;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cells of one column, held compactly and without the spaces around them. Most repetitions are left out. */
public final class ColumnTexts {
    /** Enough for the values of a category. */
    private static final int MOST_KNOWN = 1000;

    /** No value but text is longer, so the rest of a cell decides nothing. */
    private static final int LONGEST = 2001;

    private final StringBuilder values = new StringBuilder();
    private final Set<String> known = new HashSet<>();
    private final Set<String> nullWords = new LinkedHashSet<>();
    private final Set<String> givenNulls;
    private int[] ends = new int[16];
    private int size;
    private boolean hasBlank;

    /** Takes the texts that mean no value besides the usual ones. */
    public ColumnTexts(Set<String> givenNulls) {
        this.givenNulls = givenNulls;
    }

    /** Takes a cell as its file has it. */
    public void add(String cell) {
        String text = Look.strip(cell);
        if (text.chars().allMatch(Character::isSpaceChar)) {
            hasBlank = true;
        } else if (NullWords.isOne(text) || givenNulls.contains(text)) {
            nullWords.add(text);
        } else if (known.size() < MOST_KNOWN ? known.add(text) : !known.contains(text)) {
            ends = size + 1 == ends.length ? Arrays.copyOf(ends, 2 * ends.length) : ends;
            values.append(text, 0, Math.min(text.length(), LONGEST));
            ends[++size] = values.length();
        }
    }

    /** The cells that are neither blank nor a word for no value. */
    public Stream<String> values() {
        return IntStream.range(0, size).mapToObj(i -> values.substring(ends[i], ends[i + 1]));
    }

    /** How many values are held: the distinct ones, where they are few. */
    public int size() {
        return size;
    }

    /** The cells such as {@code N/A}. */
    public Set<String> nullWords() {
        return nullWords;
    }

    /** Whether a cell is empty or has only spaces. */
    public boolean hasBlank() {
        return hasBlank;
    }

    String first() {
        return values.substring(0, ends[1]);
    }
}
