package io.splitwright.processor.framing;

import io.splitwright.annotations.FileHeader;
import io.splitwright.annotations.FramedInput;
import io.splitwright.processor.diagnostic.Problem;
import io.splitwright.processor.model.Attributes;
import io.splitwright.processor.model.Component;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Role;
import io.splitwright.processor.read.Context;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.Margins;
import java.util.Optional;

/** Reads and checks what any layout may declare around the records of a file. */
record MarginAttributes(Declaration record, Attributes annotation, FileShape shape, Context context) {
    private static final String END = "fileHeaderEnd";
    private static final String SIZE = "fileTrailerSize";
    private static final String LINES = "fileTrailerLines";

    Margins read() {
        String end = annotation.string(END);
        long size = annotation.number(SIZE).longValue();
        int lines = annotation.isSet(LINES) ? annotation.integer(LINES) : 0;
        boolean hasLines = shape.isText() || !FileShape.text(shape.charset()).transcodes();
        if (!end.equals(end.stripLeading()) || end.chars().anyMatch(c -> c == '\n' || c == '\r')) {
            bad(END, "it starts with a blank, or holds a line break");
        } else if (!end.isEmpty() && !(hasLines && shape.charset().newEncoder().canEncode(end))) {
            bad(END, "it cannot be found in this file's " + shape.charset());
        }
        if (size < 0 || size > shape.maxRecordSize()) {
            bad(SIZE, "it must be from 0 to maxRecordSize");
        } else if (lines < 0) {
            bad(LINES, "it is negative");
        } else if (size > 0 && lines > 0) {
            context.error(
                    annotation.site(LINES), Problem.CONFLICTING_ATTRIBUTES, SIZE, LINES, "a file has one trailer");
        } else if (size > 0 && shape.transcodes()) {
            bad(SIZE, "a file in " + shape.charset() + " is decoded from its first byte, so count " + LINES);
        } else if (lines > 0 && (!shape.isText() || (annotation.isSet("lines") && !annotation.bool("lines")))) {
            bad(LINES, "the file is not made of lines, so give the " + SIZE);
        }
        Optional<Component> holder = record.find(Role.FILE_TRAILER);
        if (holder.isPresent() && size == 0 && lines == 0) {
            context.error(
                    holder.get().site(),
                    Problem.BAD_FILE_TRAILER,
                    holder.get().name(),
                    "neither " + SIZE + " nor " + LINES + " says where it starts");
        }
        boolean holdsHeader = !end.isEmpty()
                && annotation.is(FramedInput.class)
                && record.components().stream()
                        .anyMatch(each -> each.annotation(FileHeader.class).isPresent());
        return new Margins(end, holdsHeader, (int) size, lines, holder.isPresent());
    }

    private void bad(String name, String why) {
        context.error(annotation.site(name), Problem.BAD_ATTRIBUTE, name, why);
    }
}
