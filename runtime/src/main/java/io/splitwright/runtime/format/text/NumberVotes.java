package io.splitwright.runtime.format.text;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** What the numbers of one column show of their decimal mark and their grouping. */
final class NumberVotes {
    private final boolean isWhole;
    private final Votes<Character> marks = new Votes<>();

    /** The numbers such as {@code 1,234}, by their mark. */
    private final Map<Character, Ambiguous> ambiguous = Map.of('.', new Ambiguous(), ',', new Ambiguous());

    private int grouped;
    private int ungrouped;
    private boolean sawBare;

    private static final class Ambiguous {
        int count;
        boolean endsInZero;
        boolean isNoWholeNumber;
    }

    NumberVotes(boolean isWhole) {
        this.isWhole = isWhole;
    }

    void add(PlainText text) {
        int first = -1;
        int lastMark = -1;
        int markCount = 0;
        int end = -1;
        boolean mixed = false;
        boolean spaced = false;
        boolean hasExponent = false;
        for (int i = 0; i < text.length() && !hasExponent; i++) {
            char c = text.charAt(i);
            if (c == '.' || c == ',') {
                mixed |= lastMark >= 0 && text.charAt(lastMark) != c;
                lastMark = i;
                markCount++;
            } else if (c == ' ' || c == '\'') {
                spaced = true;
            } else if (c == 'e' || c == 'E') {
                hasExponent = true;
            } else if (text.isDigit(i)) {
                first = first < 0 ? i : first;
                end = i + 1;
            } else if ("+-()".indexOf(c) < 0) {
                return;
            }
        }
        if (first < 0) {
            return;
        }
        int wholeDigits = (lastMark < 0 ? end : lastMark) - first;
        char mark = lastMark < 0 ? '\0' : text.charAt(lastMark);
        boolean endsInGroup = end - lastMark == 4;
        if (markCount > 1) {
            addGrouped(mark, mixed, endsInGroup);
        } else if (markCount == 1
                && endsInGroup
                && !hasExponent
                && wholeDigits >= 1
                && wholeDigits <= 3
                && text.charAt(first) != '0') {
            Ambiguous seen = ambiguous(mark);
            seen.count++;
            seen.endsInZero |= text.charAt(end - 1) == '0';
            seen.isNoWholeNumber |= !text.hasAt(lastMark + 1, "000");
        } else {
            if (markCount == 1) {
                marks.add(mark);
            }
            sawBare |= markCount == 0;
            ungrouped += wholeDigits > 3 && !spaced ? 1 : 0;
        }
    }

    private void addGrouped(char last, boolean mixed, boolean endsInGroup) {
        if (mixed || endsInGroup) {
            marks.add(mixed ? last : DecimalMark.other(last));
            grouped++;
        }
    }

    /** The mark that the column's own numbers prove. */
    Optional<Character> mark() {
        return marks.winner();
    }

    boolean wantsMore() {
        return mark().isEmpty() && (!isWhole || ambiguous('.').count + ambiguous(',').count > 0);
    }

    /**
     * The column's mark.
     *
     * @param usual that of a file that shows none
     * @param shown the marks that the file's columns prove
     */
    DecimalMark settle(DecimalMark usual, Set<Character> shown) {
        Optional<Character> own = mark();
        if (own.isPresent()) {
            return DecimalMark.of(own.get(), groupsUnder(own.get()));
        }
        if (shown.size() > 1) {
            return DecimalMark.UNKNOWN;
        }
        char local = usual == DecimalMark.UNKNOWN ? ',' : '.';
        if (shown.size() == 1) {
            char neighbours = shown.iterator().next();
            // Another column is too little to turn 1.234 into 1234 where points are usual.
            return DecimalMark.of(
                    neighbours, groupsUnder(neighbours) && (isWhole || neighbours == '.' || neighbours == local));
        }
        return showsGroups(ambiguous(DecimalMark.other(local))) && ambiguous(local).count == 0 && groupsUnder(local)
                ? DecimalMark.of(local, true)
                : usual;
    }

    /** Where most large numbers are not grouped, a {@code 1,234} among them may come from elsewhere. */
    private boolean groupsUnder(char mark) {
        return grouped + ambiguous(DecimalMark.other(mark)).count >= ungrouped;
    }

    /** A program that writes 950 without decimals writes no fraction as {@code 1,200}. */
    private boolean showsGroups(Ambiguous seen) {
        return (isWhole && seen.isNoWholeNumber) || (sawBare && seen.endsInZero);
    }

    private Ambiguous ambiguous(char mark) {
        return Objects.requireNonNull(ambiguous.get(mark));
    }
}
