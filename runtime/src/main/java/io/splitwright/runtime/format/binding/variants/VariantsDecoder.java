package io.splitwright.runtime.format.binding.variants;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.format.scan.Lineage;
import io.splitwright.runtime.format.scan.Projection;
import io.splitwright.runtime.format.scan.ReadContext;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Survey;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.text.Conventions;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives each record to the binding of its type, and keeps those that are parents.
 *
 * @param <T> the sealed interface
 */
public abstract class VariantsDecoder<T> extends RecordDecoder<T> {
    final List<RecordDecoder<? extends T>> decoders;
    private final Variants<T> variants;
    private final boolean[] isParent;
    private final Class<?>[][] parents;
    private final Lineage lineage;

    VariantsDecoder(ReadContext context, Variants<T> variants, List<RecordDecoder<? extends T>> decoders) {
        super(context);
        this.variants = variants;
        this.decoders = decoders;
        this.isParent = variants.parenthood();
        this.lineage = context.lineage();
        this.parents = variants.all().stream()
                .map(variant ->
                        variant.parents().stream().map(Variants.Link::type).toArray(Class<?>[]::new))
                .toArray(Class<?>[][]::new);
    }

    /** The index of the framed record's type. */
    abstract int variantOf(Window in);

    @Override
    public final T decode(Window in) throws IOException {
        return decode(identify(in), in);
    }

    /** The projection has a component for each type. A parent is always built, for its children. */
    @Override
    public final boolean project(Window in, Projection out) throws IOException {
        int variant = identify(in);
        if (isParent[variant]) {
            return false;
        }
        if (out.wants(variant)) {
            // The search for a parent starts the record again, so nothing may be put before it.
            for (Class<?> parent : parents[variant]) {
                Object unused = optionalParent(parent);
            }
            out.putRecord(variant, decoders.get(variant), in);
        }
        for (int other = 0; other < isParent.length; other++) {
            if (other != variant && out.wants(other)) {
                out.at(other).put(null);
            }
        }
        return true;
    }

    @Override
    public final void recall(Window in) throws IOException {
        int variant = identify(in);
        if (isParent[variant]) {
            decode(variant, in);
        }
    }

    private int identify(Window in) {
        try {
            return variantOf(in);
        } catch (BadRecordException e) {
            throw unidentified(e);
        }
    }

    /** Notes a bad record of no known type. It may be a parent whose tag was damaged. */
    final BadRecordException unidentified(BadRecordException cause) {
        lineage.lose(offset());
        return cause;
    }

    private T decode(int variant, Window in) throws IOException {
        try {
            T record = decoders.get(variant).decode(in);
            if (isParent[variant]) {
                lineage.remember(record);
            }
            return record;
        } catch (BadRecordException e) {
            throw failed(variant, e);
        } catch (IOException | RuntimeException e) {
            lineage.fail(variants.all().get(variant).type(), offset(), e);
            throw e;
        }
    }

    /** Notes that a record of this type is bad, and names the type in the cause. */
    final BadRecordException failed(int variant, BadRecordException cause) {
        lineage.fail(variants.all().get(variant).type(), offset(), cause);
        return new BadRecordException(
                "as its tag makes it a " + variants.all().get(variant).name() + ": " + cause.getMessage(), cause);
    }

    /** Each type has columns, and so spellings, of its own. */
    @Override
    public final Optional<Survey> startFile() {
        List<Optional<Survey>> byVariant =
                decoders.stream().map(RecordDecoder::startFile).toList();
        List<Survey> all = byVariant.stream().flatMap(Optional::stream).toList();
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(new Survey() {
                    @Override
                    public void see(Window record) throws IOException {
                        Optional<Survey> own = byVariant.get(variantOf(record));
                        if (own.isPresent()) {
                            own.get().see(record);
                        }
                    }

                    @Override
                    public boolean wantsMore() {
                        return all.stream().anyMatch(Survey::wantsMore);
                    }

                    @Override
                    public void settle() {
                        all.forEach(Survey::settle);
                    }

                    @Override
                    public Map<String, Conventions> conventions() {
                        Map<String, Conventions> named = new HashMap<>();
                        for (int i = 0; i < byVariant.size(); i++) {
                            String type = variants.all().get(i).name() + ": ";
                            byVariant
                                    .get(i)
                                    .ifPresent(own -> own.conventions()
                                            .forEach((scope, columns) -> named.put(type + scope, columns)));
                        }
                        return named;
                    }
                });
    }
}
