package io.splitwright.runtime.format.text;

import io.splitwright.runtime.BadRecordException;
import org.jspecify.annotations.Nullable;

/** The fault of one field, with its parts, for a tool that counts faults by column. */
public final class BadField extends BadRecordException {
    private static final long serialVersionUID = 1L;

    private final String label;
    private final String text;
    private final String sentence;
    private final int binarySize;

    /** Of a field that is text. */
    BadField(String label, String text, String sentence, @Nullable Throwable cause) {
        this(label, text, sentence, 0, cause);
    }

    /** Of a field of so many bytes that is none; its {@code text} is them in hexadecimal, or its value. */
    public BadField(String label, String text, String sentence, int binarySize, @Nullable Throwable cause) {
        super("In " + label + ", " + sentence, cause);
        this.label = label;
        this.text = text;
        this.sentence = sentence;
        this.binarySize = binarySize;
    }

    /** Such as {@code column "fare"}. */
    public String label() {
        return label;
    }

    /** What the field holds, or the start of that. */
    public String text() {
        return text;
    }

    /** What is wrong, and what to do. */
    public String sentence() {
        return sentence;
    }

    /** 0 for a field of text. */
    public int binarySize() {
        return binarySize;
    }
}
