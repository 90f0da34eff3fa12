package io.splitwright.runtime.format.binding.binary;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.text.BadField;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds a binary record's bad fields after its first. Generated code stops at a fault, so each bad field is overwritten
 * with a harmless value, and the record is read again. Good records so pay nothing.
 */
final class LaterFaults {
    /** Of the fields of text, by their label. */
    private final Map<String, Integer> widths = new HashMap<>();

    private final BinaryIn fields;
    private final Charset charset;

    LaterFaults(BinaryIn fields, Charset charset) {
        this.fields = fields;
        this.charset = charset;
    }

    void know(String label, int width) {
        widths.put(label, width);
    }

    /** Takes what reads the record from its start. The bytes are left as they were. */
    List<BadRecordException> from(BadRecordException first, Runnable reading) {
        List<BadRecordException> faults = new ArrayList<>();
        List<Runnable> repairs = new ArrayList<>();
        try {
            for (Optional<BadField> next = attempt(reading); next.isPresent(); ) {
                BadField fault = next.get();
                faults.add(fault);
                byte[] bytes = fields.bytes();
                int end = fields.position();
                int width = fault.binarySize() > 0 ? fault.binarySize() : widths.getOrDefault(fault.label(), 0);
                byte[] saved = Arrays.copyOfRange(bytes, end - width, end);
                repairs.add(0, () -> System.arraycopy(saved, 0, bytes, end - width, width));
                next = width == 0 ? Optional.empty() : passing(bytes, end, width, reading);
            }
        } finally {
            repairs.forEach(Runnable::run);
        }
        return faults.isEmpty() ? List.of(first) : faults;
    }

    /** The next fault, once the field that ends here holds something that it takes. */
    private Optional<BadField> passing(byte[] bytes, int end, int width, Runnable reading) {
        byte[] packedZero = new byte[width];
        packedZero[width - 1] = 0x0c;
        String zeros = "0".repeat(width - 1);
        List<byte[]> fillers = new ArrayList<>(List.of(packedZero, new byte[width]));
        for (String text :
                List.of(zeros + "0", " ".repeat(width), "+" + zeros, zeros + "+", "20000101", "2000-01-01")) {
            fillers.add(Arrays.copyOf(text.getBytes(charset), width));
        }
        for (byte[] filler : fillers) {
            System.arraycopy(filler, 0, bytes, end - width, width);
            Optional<BadField> fault = attempt(reading);
            if (fault.isEmpty() || fields.position() > end) {
                return fault;
            }
        }
        return Optional.empty();
    }

    /** What a constructor makes of the fillers does not count. */
    private static Optional<BadField> attempt(Runnable reading) {
        try {
            reading.run();
            return Optional.empty();
        } catch (RuntimeException e) {
            return e instanceof BadField field ? Optional.of(field) : Optional.empty();
        }
    }
}
