package io.splitwright.runtime.format.binding.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.RecordEncoder;
import io.splitwright.runtime.format.text.Excerpts;
import io.splitwright.runtime.format.text.FieldPrinter;
import io.splitwright.runtime.format.text.TextType;
import java.util.List;

/**
 * Fills in a template. It matches each line again, and refuses one whose groups are not the values that went in.
 *
 * @param <T> the record type
 */
public abstract class PatternEncoder<T> extends RecordEncoder<T> {
    private final LinePattern declared;
    private final int skipped;
    private final int[] placed;
    private final Groups groups;
    private final List<FieldPrinter> printers;
    private int current;

    protected PatternEncoder(Settings settings, FileShape shape, LinePattern pattern, int skipped) {
        super(settings);
        this.declared = pattern;
        this.skipped = skipped;
        this.placed =
                pattern.template().stream().mapToInt(pattern.groups()::indexOf).toArray();
        this.groups = new Groups(pattern);
        this.printers = pattern.groups().stream()
                .map(name -> new FieldPrinter(pattern.mark()))
                .toList();
    }

    /** Prints each component. */
    protected abstract void put(T record);

    /** Of the components, in their order. */
    protected abstract List<TextType> types();

    /** Begins the component at an index. */
    protected final FieldPrinter group(int index) {
        current = index;
        printers.get(index).setLength(0);
        return printers.get(index).begin();
    }

    @Override
    public final void encodeHeader(RecordBuffer out, long count) {
        out.putText("\n".repeat(skipped));
    }

    @Override
    public final void encode(T record, RecordBuffer out) {
        if (placed.length == 0) {
            throw new BadRecordException("its @PatternInput has no template to write it by");
        }
        try {
            put(record);
        } catch (BadRecordException e) {
            throw refusal(current, String.valueOf(e.getMessage()));
        }
        List<String> texts = printers.stream().map(this::textOf).toList();
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < placed.length; i++) {
            line.append(i % 2 == 0 ? declared.template().get(i) : texts.get(placed[i]));
        }
        groups.match(line.toString());
        List<TextType> types = types();
        for (int i = 0; i < texts.size(); i++) {
            checkReadsBack(i, texts.get(i), types.get(i));
        }
        out.putText(line.toString());
    }

    private void checkReadsBack(int index, String text, TextType type) {
        boolean readsAbsent = type.isText()
                ? groups.get(index).isAbsentText()
                : groups.get(index).isAbsent();
        boolean isAbsent = printers.get(index).kind() == FieldPrinter.Kind.ABSENT;
        if (isAbsent ? !readsAbsent : !groups.text(index).equals(text)) {
            throw refusal(index, Excerpts.quote(text) + " would read back as " + Excerpts.quote(groups.text(index)));
        }
        if (readsAbsent && !isAbsent && (type.mayBeAbsent() || !text.isEmpty() || !type.isText())) {
            throw refusal(index, Excerpts.quote(text) + " would read back as absent, as it is empty or the null text");
        }
    }

    private String textOf(FieldPrinter printer) {
        return printer.kind() == FieldPrinter.Kind.ABSENT
                ? declared.nullTexts().stream().findFirst().orElse("")
                : new String(printer.bytes(), 0, printer.length(), UTF_8);
    }

    private BadRecordException refusal(int index, String problem) {
        return new BadRecordException("in group \"" + declared.groups().get(index) + "\", " + problem);
    }
}
