package io.splitwright.runtime.format.layout;

import io.splitwright.runtime.Framing;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.Setting;
import io.splitwright.runtime.format.binding.content.ContentDecoder;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.framing.custom.CustomEnvelope;
import io.splitwright.runtime.format.framing.header.FileHead;
import io.splitwright.runtime.format.framing.header.HeadedEnvelope;
import io.splitwright.runtime.format.framing.lengths.BlockedEnvelope;
import io.splitwright.runtime.format.framing.lengths.LengthPrefix;
import io.splitwright.runtime.format.framing.lengths.PrefixEnvelope;
import io.splitwright.runtime.format.framing.lines.NonBlankEnvelope;
import io.splitwright.runtime.format.framing.lines.TextEnvelope;
import io.splitwright.runtime.format.framing.markers.Marker;
import io.splitwright.runtime.format.framing.markers.MarkerEnvelope;
import io.splitwright.runtime.format.framing.markers.PatternMarker;
import io.splitwright.runtime.format.framing.terminators.Terminator;
import io.splitwright.runtime.format.framing.terminators.TerminatorEnvelope;
import io.splitwright.runtime.format.framing.xml.XmlEnvelope;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.sink.Sealer;
import java.nio.charset.Charset;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The framings of {@code @FramedInput}, which need to know nothing of what a payload holds. Immutable. */
public final class PayloadFrames implements Frames<ContentDecoder<?>> {
    /** How far the frames after a guessed start must follow one another, for the guess to be taken. */
    public static final Setting<Long> LOOK_AHEAD = Setting.ofSize("splitwright.framed.look.ahead");

    private static final long DEFAULT_LOOK_AHEAD = 1 << 20;

    private final BiFunction<FileShape, Settings, Envelope> envelope;
    private final @Nullable FileHead head;
    private final boolean holdsHeader;

    private PayloadFrames(
            BiFunction<FileShape, Settings, Envelope> envelope, @Nullable FileHead head, boolean holdsHeader) {
        this.envelope = envelope;
        this.head = head;
        this.holdsHeader = holdsHeader;
    }

    private static PayloadFrames of(Function<Charset, Envelope> envelope) {
        return new PayloadFrames((shape, settings) -> envelope.apply(shape.bufferCharset()), null, false);
    }

    public static PayloadFrames lines() {
        return of(TextEnvelope::lines);
    }

    public static PayloadFrames terminator(String terminator) {
        return new PayloadFrames(
                (shape, settings) -> {
                    Envelope frames = new TerminatorEnvelope(new Terminator(terminator, shape.bufferCharset()));
                    return shape.isText() ? TextEnvelope.terminated(frames, shape.bufferCharset()) : frames;
                },
                null,
                false);
    }

    public static PayloadFrames startMarker(String marker) {
        return of(charset -> new MarkerEnvelope(Marker.literal(marker, charset), charset));
    }

    public static PayloadFrames startPattern(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return of(charset -> new MarkerEnvelope(new PatternMarker(pattern, charset), charset));
    }

    /** For a declaration that does not say whether its files are blocked. One that seems so is refused. */
    public static PayloadFrames lengthPrefix(LengthPrefix prefix) {
        return of(charset -> new PrefixEnvelope(prefix, prefix.isDescriptorWord()));
    }

    public static PayloadFrames lengthPrefix(LengthPrefix prefix, boolean blocked) {
        return of(charset -> blocked ? new BlockedEnvelope(prefix, true, false) : new PrefixEnvelope(prefix, false));
    }

    public static PayloadFrames spanned(LengthPrefix prefix, boolean blocked) {
        return of(charset -> new BlockedEnvelope(prefix, blocked, true));
    }

    public static PayloadFrames xml(String element, String root, @Nullable String charset) {
        return new PayloadFrames(
                (shape, settings) ->
                        new XmlEnvelope(element, root, charset == null ? null : Charset.forName(charset), shape),
                null,
                false);
    }

    public static PayloadFrames custom(Function<Settings, Framing> framing) {
        return new PayloadFrames(
                (shape, settings) ->
                        new CustomEnvelope(framing.apply(settings), LOOK_AHEAD.get(settings, DEFAULT_LOOK_AHEAD)),
                null,
                false);
    }

    /** After a header of so many bytes or so many lines, which a component may hold. */
    public PayloadFrames withHeader(int size, int lines, boolean isHeld) {
        return new PayloadFrames(envelope, new FileHead(size, lines), isHeld);
    }

    public PayloadFrames skippingBlank() {
        return new PayloadFrames(
                (shape, settings) -> new NonBlankEnvelope(envelope.apply(shape, settings), shape.bufferCharset()),
                head,
                holdsHeader);
    }

    @Override
    public Supplier<Framer> newFramers(FileShape shape, ContentDecoder<?> decoder, Settings settings) {
        Envelope frames = newEnvelope(shape, settings, decoder::decodeHeader);
        return () -> frames;
    }

    @Override
    public Sealer newSealer(FileShape shape, Settings settings) {
        return newEnvelope(shape, settings, in -> {});
    }

    private Envelope newEnvelope(FileShape shape, Settings settings, HeadedEnvelope.Holder holder) {
        Envelope frames = envelope.apply(shape, settings);
        return head == null
                ? frames
                : new HeadedEnvelope(head, frames, shape.bufferCharset(), holdsHeader ? holder : null);
    }
}
