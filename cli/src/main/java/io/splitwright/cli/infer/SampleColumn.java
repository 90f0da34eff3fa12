package io.splitwright.cli.infer;

import io.splitwright.cli.columns.ColumnTexts;
import io.splitwright.cli.columns.NullWords;
import io.splitwright.cli.columns.Reading;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One column of a table, across its files. */
final class SampleColumn {
    /** Its place, from 0, among all columns of the first file that has it. */
    final int index;

    /** The texts above it, from the top. */
    final List<String> headings;

    /** Which of the columns of its name it is, from 1. */
    final int occurrence;

    final ColumnTexts texts;

    /** The cells that a text component would take for absent: those that are empty or a null word, and not quoted. */
    final Set<String> bare = new HashSet<>();

    private final Set<String> givenNulls;

    /** How many files have it. */
    int files;

    Reading reading = Reading.of(String.class);

    SampleColumn(int index, List<String> headings, int occurrence, Set<String> givenNulls) {
        this.index = index;
        this.headings = headings;
        this.occurrence = occurrence;
        this.texts = new ColumnTexts(givenNulls);
        this.givenNulls = givenNulls;
    }

    void add(String cell, boolean quoted) {
        texts.add(cell);
        if (!quoted && (cell.isEmpty() || NullWords.isOne(cell) || givenNulls.contains(cell))) {
            bare.add(cell);
        }
    }

    boolean isEmpty() {
        return texts.size() == 0 && texts.nullWords().isEmpty();
    }

    /** All of its headings as one text. */
    String title() {
        return String.join(" ", headings).strip();
    }
}
