package io.splitwright.runtime.format.binding.pattern;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.AsciiTable;
import io.splitwright.runtime.format.text.BadCells;
import io.splitwright.runtime.format.text.Conventions;
import io.splitwright.runtime.format.text.TextDecoder;
import io.splitwright.runtime.format.text.TextType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Builds a record from the groups of a line.
 *
 * @param <T> the record type
 */
public abstract class PatternDecoder<T> extends RecordDecoder<T> {
    private final TextDecoder text;
    private final Groups groups;
    private final boolean keepsAscii;

    protected PatternDecoder(ReadContext context, FileShape shape, LinePattern pattern) {
        super(context);
        this.text = new TextDecoder(shape);
        this.groups = new Groups(pattern);
        this.keepsAscii = AsciiTable.isKeptBy(shape.bufferCharset());
    }

    protected abstract T read(Groups groups);

    /** Decodes only what is asked for, or gives false. */
    protected boolean projectFields(Groups groups, Projection out) {
        return false;
    }

    /** Of the components, in their order. */
    protected abstract List<TextType> types();

    @Override
    public final Optional<Survey> startFile() {
        List<TextType> types = types();
        Conventions conventions = new Conventions();
        IntStream.range(0, types.size()).forEach(i -> conventions.add(groups.get(i), types.get(i)));
        return Survey.of(conventions, record -> {
            match(record);
            IntStream.range(0, types.size()).forEach(i -> conventions.see(groups.get(i)));
        });
    }

    @Override
    public final boolean project(Window in, Projection out) {
        match(in);
        return projectFields(groups, out);
    }

    @Override
    public final T decode(Window in) {
        match(in);
        try {
            return read(groups);
        } catch (BadRecordException e) {
            List<TextType> types = types();
            throw BadCells.join(
                    e,
                    IntStream.range(0, types.size())
                            .boxed()
                            .flatMap(i -> types.get(i).faultOf(groups.get(i)).stream()));
        }
    }

    private void match(Window in) {
        groups.match(text.decode(in.bytes(), in.from(), in.to()), in.bytes(), in.from(), in.to(), keepsAscii);
    }
}
