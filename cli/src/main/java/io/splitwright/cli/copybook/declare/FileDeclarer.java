package io.splitwright.cli.copybook.declare;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.annotations.BinaryInput;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.Endian;
import io.splitwright.annotations.FixedWidthInput;
import io.splitwright.annotations.FramedInput;
import io.splitwright.cli.copybook.layout.Node;
import io.splitwright.cli.copybook.layout.Plan;
import io.splitwright.cli.copybook.layout.RecordFraming;
import io.splitwright.cli.copybook.layout.Storage.Coding;
import io.splitwright.cli.copybook.sample.Findings;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.cli.source.Code;
import io.splitwright.cli.source.JavaNames;
import io.splitwright.cli.source.SourceAnnotation;
import io.splitwright.cli.source.SourceComponent;
import io.splitwright.cli.source.SourceType;
import io.splitwright.runtime.Framing;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Declares the outermost type, with what is said of a whole file. */
public final class FileDeclarer {
    private static final int KIB = 1024;
    private static final int DEFAULT_LIMIT = 16 << 20;

    private final Findings findings;
    private final Plan plan;
    private final FieldDeclarer fields;
    private final Optional<BinaryInput.Floats> floats;
    private final Endian byteOrder;
    private final List<String> warnings = new ArrayList<>();

    public FileDeclarer(Findings findings, Optional<BinaryInput.Floats> floats, Endian byteOrder) {
        this.findings = findings;
        this.plan = findings.plan();
        this.fields = new FieldDeclarer(findings);
        this.floats = floats;
        this.byteOrder = byteOrder;
    }

    /** Takes what is to be said above its annotations. */
    public SourceType declare(String name, List<String> comments) {
        Types types = new Types(name);
        Optional<Segments> segments = Segments.of(plan);
        UsageError.require(
                !plan.slides() || segments.isEmpty(),
                "Fields that follow a table's last used element, in records of one length, need a tag that stands before its views. Read one view with --view, or give --padded if tables keep their room.");
        boolean isFramed = plan.framing().marksEnds() && !plan.isText();
        String cobolName = segments.isPresent()
                ? "SEGMENT"
                : (plan.root() instanceof Node.Overlay records ? plan.views().view(records) : plan.root()).item().name;
        SourceType record = isFramed
                ? segments.isPresent() ? types.sealed(cobolName) : types.record(cobolName)
                : segments.isPresent() ? SourceType.sealedInterface(name) : SourceType.record(name);
        SourceType outermost = isFramed ? SourceType.record(name) : record;
        comments.forEach(outermost::comment);
        SourceAnnotation layout = SourceAnnotation.of(plan.isText() ? FixedWidthInput.class : BinaryInput.class);
        record.annotate(withCharset(layout));
        if (segments.isPresent()) {
            segments.get().fill(record, types, fields);
        } else {
            new Declarer(plan, types, fields).fill(record);
        }
        if (plan.isText()) {
            text(layout);
        } else {
            binary(layout, record, isFramed);
        }
        if (isFramed) {
            outermost
                    .annotate(margins(frames(outermost, types)))
                    .add(new SourceComponent(
                                    Code.verbatim(record.name()), new JavaNames().component(cobolName, "field"))
                            .annotate(SourceAnnotation.of(Content.class)));
        }
        types.nestIn(outermost);
        return outermost;
    }

    /** After {@link #declare}: what must not be left to a comment, as it may give wrong values without an error. */
    public List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        List<String> kept = List.copyOf(fields.kept);
        if (!kept.isEmpty()) {
            all.add("The data hold no numbers in "
                    + String.join(", ", kept.stream().limit(5).toList())
                    + (kept.size() > 5 ? " and " + (kept.size() - 5) + " more" : "")
                    + ", so the record keeps their text or bytes. Check the copybook, --charset and --tag.");
        }
        return all;
    }

    private SourceAnnotation withCharset(SourceAnnotation layout) {
        return plan.charset().equals(UTF_8)
                ? layout
                : layout.with("charset", plan.charset().name());
    }

    private void text(SourceAnnotation layout) {
        if (plan.charset().newEncoder().maxBytesPerChar() > 1) {
            layout.with("widthUnit", FixedWidthInput.WidthUnit.BYTES);
        }
        margins(layout);
    }

    private void binary(SourceAnnotation layout, SourceType record, boolean isFramed) {
        layout.with("filler", Code.verbatim(plan.isEbcdic() ? "0x40" : "0x20"));
        if (byteOrder != Endian.BIG) {
            layout.with("byteOrder", byteOrder);
        }
        if (fields.codings.contains(Coding.FLOAT)) {
            boolean isIbm = plan.isEbcdic() && !findings.showsIeee();
            layout.with("floats", floats.orElse(isIbm ? BinaryInput.Floats.IBM : BinaryInput.Floats.IEEE));
            if (floats.isEmpty() && isIbm) {
                String warning =
                        "COMP-1 and COMP-2 are taken for IBM's hexadecimal floats. IEEE's would read as other numbers: check one, and give --floats ibm or ieee.";
                record.comment(warning);
                warnings.add(warning);
            } else if (floats.isEmpty() && plan.isEbcdic()) {
                record.comment("COMP-1 and COMP-2 are IEEE's floats, as the data hold some that IBM's cannot be.");
            }
        }
        if (plan.slides()) {
            layout.with("recordSize", plan.root().size());
        }
        if (plan.isShort()) {
            layout.with("shortPayloads", true);
        }
        if (!isFramed) {
            margins(layout);
        }
        // With a bound, files of records that give their own length can be cut.
        if (plan.root().size() > DEFAULT_LIMIT || (!isFramed && !plan.slides() && plan.varies(plan.root()))) {
            layout.with("maxRecordSize", limit());
        }
    }

    private String limit() {
        return (Math.max(plan.root().size(), Math.max(plan.header(), plan.trailer())) / KIB + 1) + "KiB";
    }

    private SourceAnnotation margins(SourceAnnotation layout) {
        boolean inLines = plan.framing().equals(RecordFraming.LINES);
        if (plan.header() > 0) {
            layout.with(plan.isText() ? "skipLines" : inLines ? "fileHeaderLines" : "fileHeaderSize", plan.header());
        }
        return plan.trailer() > 0
                ? layout.with(inLines ? "fileTrailerLines" : "fileTrailerSize", plan.trailer())
                : layout;
    }

    private SourceAnnotation frames(SourceType outermost, Types types) {
        RecordFraming framing = plan.framing();
        SourceAnnotation frames = SourceAnnotation.of(FramedInput.class);
        if (!framing.hasPrefix()) {
            return withCharset(frames.with("skipBlank", true));
        }
        if (!framing.prefix().matches("[0Ll]+")) {
            String name = types.name("PREFIX");
            outermost.member(ownFraming(name, framing));
            return frames.with("framing", Code.verbatim(outermost.name() + "." + name + ".class"));
        }
        frames.with("lengthPrefix", framing.prefix().length());
        if (framing.lengthOffset() > 0) {
            frames.with("lengthOffset", framing.lengthOffset());
        }
        if (framing.prefix().endsWith("0")) {
            frames.with("lengthSize", framing.lengthSize());
        }
        if (framing.adjustment() != 0) {
            frames.with("lengthAdjustment", framing.adjustment());
        }
        if (framing.isLittleEndian()) {
            frames.with("byteOrder", Endian.LITTLE);
        }
        if (framing.isBlocked()) {
            frames.with("blocked", true);
        }
        return framing.isSpanned() ? frames.with("spanned", true) : frames;
    }

    /** For a prefix with bytes that are neither its length nor zero. */
    private static Code ownFraming(String name, RecordFraming framing) {
        String prefix = framing.prefix();
        int first = framing.lengthOffset();
        List<Integer> places = IntStream.range(0, framing.lengthSize())
                .mapToObj(i -> framing.isLittleEndian() ? first + i : first + framing.lengthSize() - 1 - i)
                .toList();
        List<Integer> flags = IntStream.range(0, prefix.length())
                .filter(i -> prefix.charAt(i) == 'F')
                .boxed()
                .toList();
        return imports -> """
                /** A prefix of the form %1$s. */
                public static final class %2$s implements %3$s {
                    /** Where the length's bytes are, from the lowest. */
                    private static final int[] LENGTH = {%4$s};

                    private static final int ADJUSTMENT = %5$s;

                    public %2$s() {}

                    @Override
                    public %3$s.Frame measure(%6$s bytes) {
                        long length = 0;
                        for (int i = 0; i < LENGTH.length; i++) {
                            length |= (bytes.get(LENGTH[i]) & 0xffL) << (8 * i);
                        }
                        return new %3$s.Frame(%7$s, length + ADJUSTMENT, 0);
                    }

                    @Override
                    public boolean holdsRecord(%6$s frame) {
                        return %8$s;
                    }

                    @Override
                    public void write(byte[] payload, %9$s out) throws %10$s {
                        byte[] prefix = {%11$s};
                        for (int i = 0; i < LENGTH.length; i++) {
                            prefix[LENGTH[i]] = (byte) ((payload.length - ADJUSTMENT) >> (8 * i));
                        }
                        out.write(prefix);
                        out.write(payload);
                    }
                }
                """.formatted(
                framing.name(),
                name,
                imports.nameOf(Framing.class),
                places.stream().map(String::valueOf).collect(Collectors.joining(", ")),
                framing.adjustment(),
                imports.nameOf(ByteBuffer.class),
                prefix.length(),
                flags.isEmpty()
                        ? "true"
                        : flags.stream().map(i -> "frame.get(" + i + ") != 0").collect(Collectors.joining(" && ")),
                imports.nameOf(OutputStream.class),
                imports.nameOf(IOException.class),
                prefix.chars().mapToObj(each -> each == 'F' ? "1" : "0").collect(Collectors.joining(", ")));
    }
}
