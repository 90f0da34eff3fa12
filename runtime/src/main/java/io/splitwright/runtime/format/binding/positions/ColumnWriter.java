package io.splitwright.runtime.format.binding.positions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.DecimalMark;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.FieldPrinter;
import io.splitwright.runtime.format.text.TextField;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Pads one field, record after record. It takes its own padding off again, and refuses what does not come back. */
public final class ColumnWriter {
    private final PaddedField column;

    private final boolean keepsAscii;
    private final boolean isBinary;
    private final @Nullable Charset countedIn;
    private final int padSize;
    private final byte pad;
    private final FieldPrinter printer;
    private final ColumnReader reader;
    private final @Nullable BareDigits digits;

    public ColumnWriter(PaddedField column, ColumnSyntax syntax) {
        this(column, syntax, syntax.isBinary() ? syntax.charset() : null);
    }

    /** Takes the charset whose bytes the width counts, or none for characters. */
    ColumnWriter(PaddedField column, ColumnSyntax syntax, @Nullable Charset countedIn) {
        this.countedIn = countedIn;
        this.column = column;

        this.keepsAscii = syntax.keepsAscii();
        this.isBinary = syntax.isBinary();
        this.padSize = isBinary ? " ".getBytes(syntax.charset()).length : 1;
        this.digits = column.holdsDigits() ? new BareDigits(column, syntax) : null;
        this.printer = new FieldPrinter(digits == null ? syntax.decimalMark() : DecimalMark.POINT);
        this.reader = ColumnReader.of(column, syntax, UTF_8);
        if (column.padding() != PaddedField.AUTO_PAD) {
            this.pad = (byte) column.padding();
        } else {
            this.pad = isBinary && column.isText() && !column.standsRight() && !syntax.isEbcdic() ? 0 : (byte) ' ';
        }
    }

    String name() {
        return column.name();
    }

    FieldPrinter begin() {
        printer.setLength(0);
        return printer.begin();
    }

    /** Puts what was printed since {@link #begin}. */
    void putInto(RecordBuffer out) {
        boolean absent = printer.kind() == FieldPrinter.Kind.ABSENT;
        if (absent) {
            column.missing().stream().findFirst().ifPresent(printer::append);
        } else {
            respell();
        }
        int length = printer.length();
        boolean isAscii = isPrintableAscii();
        if (!isAscii && !isBinary) {
            refuseControls();
        }
        int size = isAscii && (keepsAscii || !isBinary) ? length : sizeOf(text(0, length));
        int room = column.width() - size;
        if (room < 0 || room % padSize != 0 || (room > 0 && !column.trims() && !absent)) {
            throw refusal(
                    0,
                    length,
                    "takes " + size + (countedIn != null ? " bytes" : " characters") + ", but the width is "
                            + column.width()
                            + (room < 0 ? "; shorten it, or widen the field" : " and it cannot be padded"));
        }
        padAndCheck(room / padSize, absent);
        if (isAscii && keepsAscii) {
            out.put(printer.bytes(), 0, printer.length());
        } else {
            out.putText(text(0, printer.length()));
        }
    }

    private void respell() {
        int length = printer.length();
        byte[] bytes = printer.bytes();
        if (digits != null) {
            replace(digits.unspell(text(0, length)));
        } else if (column.kind() == PaddedField.Kind.BOOLEAN && column.width() < "false".length() * padSize) {
            replace(bytes[0] == 't' ? "Y" : "N");
        } else if (column.kind() == PaddedField.Kind.FLOATING
                && length * padSize > column.width()
                && bytes[length - 1] == '0'
                && (bytes[length - 2] == '.' || bytes[length - 2] == ',')) {
            printer.setLength(length - 2);
        } else if (column.padsWithZeros() && bytes[length - 1] > '9') {
            throw refusal(0, length, "cannot be padded with zeros");
        }
    }

    private void padAndCheck(int count, boolean absent) {
        int length = printer.length();
        boolean zeros = column.padsWithZeros() && !absent;
        byte fill = absent && pad != 0 && (length == 0 || column.padsWithZeros()) ? (byte) ' ' : pad;
        printer.setLength(length + count);
        byte[] bytes = printer.bytes();
        int from = 0;
        if (column.standsRight()) {
            int sign = zeros && bytes[0] == '-' ? 1 : 0;
            System.arraycopy(bytes, sign, bytes, sign + count, length - sign);
            Arrays.fill(bytes, sign, sign + count, fill);
            from = zeros ? 0 : count;
        } else {
            Arrays.fill(bytes, length, length + count, fill);
        }
        int to = zeros ? length + count : from + length;
        if (column.picture() == null && !reader.findsValue(bytes, length + count, from, to)) {
            throw refusal(
                    from,
                    to,
                    "starts or ends with what reading takes for padding; strip it, or declare another"
                            + " pad, the side as align, or trim = false");
        }
        TextField back = reader.at(bytes, 0, length + count, false);
        boolean readsAbsent = column.isText() ? back.isAbsentText() : back.isAbsent();
        if (readsAbsent && !absent && (length > 0 || column.kind() != PaddedField.Kind.STRING)) {
            throw refusal(from, to, "would read back as absent, as it is empty or the null text");
        }
    }

    private int sizeOf(String text) {
        return countedIn != null ? text.getBytes(countedIn).length : text.codePointCount(0, text.length());
    }

    private void refuseControls() {
        for (int i = 0; i < printer.length(); i++) {
            if (Controls.shiftsColumns(printer.bytes()[i])) {
                throw refusal(
                        0,
                        printer.length(),
                        "holds " + Controls.nameOf(printer.bytes()[i]) + ", which fixed-width text cannot; replace it");
            }
        }
    }

    private boolean isPrintableAscii() {
        byte[] bytes = printer.bytes();
        int seen = 0;
        for (int i = printer.length() - 1; i >= 0; i--) {
            seen |= bytes[i] - ' ';
        }
        return seen >= 0;
    }

    private void replace(String text) {
        printer.setLength(0);
        printer.append(text);
    }

    private String text(int from, int to) {
        return new String(printer.bytes(), from, to - from, UTF_8);
    }

    private BadRecordException refusal(int from, int to, String problem) {
        return new BadRecordException(Excerpts.quote(text(from, to)) + " " + problem);
    }
}
