package io.splitwright.processor.layout;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import io.splitwright.processor.binding.Binding;
import io.splitwright.processor.binding.Coders;
import io.splitwright.processor.binding.content.HeldTrailer;
import io.splitwright.processor.emit.Code;
import io.splitwright.processor.emit.FilesClass;
import io.splitwright.processor.emit.Members;
import io.splitwright.processor.framing.DeclaredFraming;
import io.splitwright.processor.model.Declaration;
import io.splitwright.processor.model.Names;
import io.splitwright.processor.model.Policies;
import io.splitwright.processor.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A record as its layout has understood it: a framing and a binding.
 */
public record Format(DeclaredFraming framing, Binding binding) {
    /** Why no file of this format can be cut, worded to follow "because". */
    public Optional<String> whyNeverCut() {
        return framing.whyNeverCut();
    }

    /** The record's {@code XFiles}. */
    public TypeSpec.Builder emit(Declaration record, Policies policies, List<PartitionValues> partitions) {
        Members members = new Members();
        List<CodeBlock> arguments = new ArrayList<>(framing.arguments().apply(members));
        Coders coders = new Coders(record, members, arguments.get(0));
        TypeSpec.Builder decoder = binding.decoder(coders);
        TypeSpec.Builder encoder = binding.encoder(coders);
        record.find(Role.FILE_TRAILER).ifPresent(holder -> new HeldTrailer(holder).addTo(decoder, encoder, coders));
        List<TypeSpec> nested = List.of(decoder.build(), encoder.build());
        nested.forEach(coder -> arguments.add(CodeBlock.of("$N::new", coder)));
        CodeBlock layout = CodeBlock.of(
                "new $T<$T>($>$>$L$<$<)",
                Names.runtime("format.layout", framing.layoutClass()),
                record.name(),
                Code.arguments(arguments));
        List<TypeSpec> all = new ArrayList<>(nested);
        partitions.forEach(each -> all.add(each.emit(members)));
        return new FilesClass(record, policies).emit(layout, members, all, binding::precision);
    }
}
