package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.framing.quoted.Dialect;
import io.splitwright.runtime.format.partition.FolderChoice;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.sink.RecordEncoder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives each record to the binding of its type. It refuses one that would read back as another type, or with another parent.
 *
 * @param <T> the sealed interface
 */
public abstract class VariantsEncoder<T> extends RecordEncoder<T> {
    private final Variants<T> variants;
    private final Charset charset;
    private final Tags tags;
    private final List<RecordEncoder<? extends T>> encoders;
    private final boolean[] isParent;
    /** The tag that is written for each type whose tag lies in a gap. */
    private final byte[][] gapTags;

    private Map<Class<?>, Object> latest = new HashMap<>();
    private @Nullable T encoded;

    /** For fixed-width and binary records. */
    protected VariantsEncoder(
            Settings settings, FileShape shape, Variants<T> variants, List<RecordEncoder<? extends T>> encoders) {
        this(settings, shape, variants, new PlacedTags(variants, shape), encoders);
    }

    /** For delimited rows. */
    protected VariantsEncoder(
            Settings settings,
            FileShape shape,
            Variants<T> variants,
            Dialect dialect,
            List<RecordEncoder<? extends T>> encoders) {
        this(settings, shape, variants, new CellTags(variants, shape, dialect.under(settings)), encoders);
    }

    private VariantsEncoder(
            Settings settings,
            FileShape shape,
            Variants<T> variants,
            Tags tags,
            List<RecordEncoder<? extends T>> encoders) {
        super(settings);
        this.variants = variants;
        this.charset = shape.bufferCharset();
        this.tags = tags;
        this.encoders = encoders;
        this.isParent = variants.parenthood();
        this.gapTags = variants.all().stream()
                .map(variant -> variant.tagIsInGap() ? variant.tags(charset).get(0) : new byte[0])
                .toArray(byte[][]::new);
    }

    @Override
    public final void encodeHeader(RecordBuffer out, long count) throws IOException {
        encoders.get(0).encodeHeader(out, count);
    }

    @Override
    public final void encode(T record, RecordBuffer out) throws IOException {
        latest = out.remembered(this, HashMap::new);
        int index = variants.indexOf(record.getClass());
        Variants.Variant<T> variant = variants.all().get(index);
        for (Variants.Link<T> link : variant.parents()) {
            requireLatest(link.type(), link.parent().apply(record));
        }
        int from = out.size();
        putFields(index, record, out);
        if (variant.tagIsInGap()) {
            tags.fill(out, from, gapTags[index]);
        }
        Variants.Variant<T> readBack = variants.all().get(tags.variantOf(out.bytes(), from, out.size()));
        if (readBack.type() != variant.type()) {
            throw new BadRecordException(
                    "it is a " + variant.name() + ", but its tag would make it read back as a " + readBack.name());
        }
        encoded = isParent[index] ? record : null;
    }

    @Override
    @SuppressWarnings("unchecked") // Each type has the index of its encoder.
    public final @Nullable FolderChoice<T> partitions() {
        if (encoders.stream().allMatch(each -> each.partitions() == null)) {
            return null;
        }
        return record -> {
            FolderChoice<T> own = (FolderChoice<T>)
                    encoders.get(variants.indexOf(record.getClass())).partitions();
            return own == null ? "" : own.folderOf(record);
        };
    }

    @Override
    public final void taken() {
        if (encoded != null) {
            latest.put(encoded.getClass(), encoded);
        }
    }

    private void requireLatest(Class<?> type, Optional<?> parent) throws IOException {
        Optional<?> written = Optional.ofNullable(latest.get(type));
        if (!readsTheSame(parent, written)) {
            throw new BadRecordException(
                    (written.isEmpty()
                                    ? "this file has no " + type.getSimpleName() + " before it"
                                    : "its parent is not the last " + type.getSimpleName() + " before it in this file")
                            + ", so its @Parent would not read back. Write each parent before its children, in one task: group by the parent and return it first, or read with @SplitPolicy(mode = NEVER)");
        }
    }

    /** Records that differ only in where they came from, or that hold arrays, are not equal but do read the same. */
    private boolean readsTheSame(Optional<?> one, Optional<?> other) throws IOException {
        if (one.equals(other) || one.isEmpty() || other.isEmpty()) {
            return one.equals(other);
        }
        int index = variants.indexOf(one.get().getClass());
        Variants.Variant<T> variant = variants.all().get(index);
        T first = variant.type().cast(one.get());
        T second = variant.type().cast(other.get());
        for (Variants.Link<T> link : variant.parents()) {
            if (!readsTheSame(link.parent().apply(first), link.parent().apply(second))) {
                return false;
            }
        }
        RecordBuffer both = new RecordBuffer(charset);
        putFields(index, first, both);
        int middle = both.size();
        putFields(index, second, both);
        return Arrays.equals(both.bytes(), 0, middle, both.bytes(), middle, both.size());
    }

    @SuppressWarnings("unchecked") // Each type has the index of its encoder.
    private void putFields(int index, T record, RecordBuffer out) throws IOException {
        ((RecordEncoder<T>) encoders.get(index)).encode(record, out);
    }
}
