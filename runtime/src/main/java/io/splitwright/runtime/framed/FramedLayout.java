package io.splitwright.runtime.framed;

import io.splitwright.runtime.Framing;
import io.splitwright.runtime.frame.FrameOptions;
import io.splitwright.runtime.setting.Setting;
import java.nio.charset.Charset;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/** What a {@code @FramedInput} declares. It is immutable, and shared by a record's generated classes. */
public final class FramedLayout {
    /** How far the frames after a guessed start must follow one another, for the guess to be taken. */
    public static final Setting<Long> LOOK_AHEAD = Setting.ofSize("splitwright.framed.look.ahead");

    private static final long DEFAULT_LOOK_AHEAD = 1 << 20;

    private final FrameOptions options;
    private final Function<Configuration, Envelope> envelope;
    private final FileHead head;
    private final boolean skipsBlank;

    private FramedLayout(
            FrameOptions options, Function<Configuration, Envelope> envelope, FileHead head, boolean skipsBlank) {
        this.options = options;
        this.envelope = envelope;
        this.head = head;
        this.skipsBlank = skipsBlank;
    }

    private static FramedLayout of(FrameOptions options, Function<Configuration, Envelope> envelope) {
        return new FramedLayout(options, envelope, FileHead.NONE, false);
    }

    public static FramedLayout lines(FrameOptions options) {
        return of(options, conf -> TextEnvelope.lines(options.bufferCharset()));
    }

    public static FramedLayout terminator(FrameOptions options, String terminator) {
        Charset charset = options.bufferCharset();
        return of(options, conf -> {
            Envelope frames = new TerminatorEnvelope(new Terminator(terminator, charset));
            return options.isText() ? TextEnvelope.terminated(frames, charset) : frames;
        });
    }

    public static FramedLayout startMarker(FrameOptions options, String marker) {
        Charset charset = options.bufferCharset();
        return of(options, conf -> new MarkerEnvelope(Marker.literal(marker, charset), charset));
    }

    public static FramedLayout startPattern(FrameOptions options, String regex) {
        Pattern pattern = Pattern.compile(regex);
        Charset charset = options.bufferCharset();
        return of(options, conf -> new MarkerEnvelope(new PatternMarker(pattern, charset), charset));
    }

    /** For a declaration that does not say whether its files are blocked. One that seems so is refused. */
    public static FramedLayout lengthPrefix(FrameOptions options, LengthPrefix prefix) {
        return of(options, conf -> new PrefixEnvelope(prefix, prefix.isDescriptorWord()));
    }

    public static FramedLayout lengthPrefix(FrameOptions options, LengthPrefix prefix, boolean blocked) {
        return of(options, conf -> blocked ? new BlockedEnvelope(prefix) : new PrefixEnvelope(prefix, false));
    }

    public static FramedLayout custom(FrameOptions options, Function<Configuration, Framing> framing) {
        return of(options, conf -> new CustomEnvelope(framing.apply(conf), LOOK_AHEAD.get(conf, DEFAULT_LOOK_AHEAD)));
    }

    public FramedLayout withHeaderSize(int bytes) {
        return new FramedLayout(options, envelope, new FileHead(bytes, 0), skipsBlank);
    }

    public FramedLayout withHeaderLines(int lines) {
        return new FramedLayout(options, envelope, new FileHead(0, lines), skipsBlank);
    }

    public FramedLayout skippingBlank() {
        return new FramedLayout(options, envelope, head, true);
    }

    FrameOptions options() {
        return options;
    }

    Envelope newEnvelope(Configuration conf) {
        Envelope made = envelope.apply(conf);
        return skipsBlank ? new NonBlankEnvelope(made, options.bufferCharset()) : made;
    }

    FileHead head() {
        return head;
    }
}
