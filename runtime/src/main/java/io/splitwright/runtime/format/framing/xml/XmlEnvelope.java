package io.splitwright.runtime.format.framing.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.runtime.BadRecordException;
import io.splitwright.runtime.FormatCounter;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.FramingException;
import io.splitwright.runtime.format.framing.Envelope;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.sink.RecordBuffer;
import io.splitwright.runtime.format.text.TextDecoder;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Each outermost element of one name, in UTF-8 and with the namespaces that are in force around it. All that lies between
 * two of them is one frame that is no record.
 */
public final class XmlEnvelope implements Envelope {
    private static final Pattern ENCODING =
            Pattern.compile("<\\?xml\\s+version\\s*=\\s*\\S+\\s+encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");
    private static final String SAMPLE = "<?xml version=\"1.0\"?><![CDATA[]]></a-b>'\n";

    private final String element;
    private final String root;
    private final @Nullable Charset declared;
    private final FileShape shape;

    private final Fragments fragments = new Fragments();
    private Charset encoding = UTF_8;
    private long longest;
    private @Nullable Markup markup;
    private @Nullable Ancestor around;
    private @Nullable Ancestor aroundFirst;
    private long first;

    /** A name before the first record that differs from the declared one only by its prefix or its letter case. */
    private String lookAlike = "";

    /** Takes the charset that the record declares, if any. The shape's is UTF-8, unless files are transcoded. */
    public XmlEnvelope(String element, String root, @Nullable Charset declared, FileShape shape) {
        this.element = element;
        this.root = root;
        this.declared = declared;
        this.shape = shape;
    }

    @Override
    public void readHeader(Window in) throws IOException {
        int limit = in.maxRecordSize();
        longest = in.longestContent() > limit
                ? Math.min(Math.max(2L * limit, 16 << 20), FileShape.LARGEST_RECORD_SIZE)
                : Math.max(limit, 1 << 20);
        encoding = shape.transcodes() ? UTF_8 : encodingOf(in);
        markup = new Markup(in, element.getBytes(encoding), longest);
        around = null;
        lookAlike = "";
        passGap(in, true);
        if (!lookAlike.isEmpty() && !in.require(1)) {
            throw new FramingException("the file has no <" + element + ">, but has <" + lookAlike
                    + ">. Give xmlElement with the file's prefix and letter case");
        }
        aroundFirst = around;
        first = in.offset();
    }

    private Charset encodingOf(Window in) throws IOException {
        in.require(256);
        String start = new String(in.bytes(), in.position(), Math.min(256, in.available()), ISO_8859_1);
        Matcher stated = ENCODING.matcher(start.stripLeading());
        if (!stated.lookingAt()) {
            return Objects.requireNonNullElse(declared, UTF_8);
        }
        String name = stated.group(1);
        if (Charset.isSupported(name)) {
            Charset charset = Charset.forName(name);
            if (!FileShape.text(charset).transcodes()
                    && Arrays.equals(SAMPLE.getBytes(charset), SAMPLE.getBytes(UTF_8))) {
                return charset;
            }
        }
        if (declared == null) {
            throw new FramingException("the file says that its encoding is " + name + ". Declare its true charset");
        }
        return declared;
    }

    @Override
    public boolean scan(Window in) throws IOException {
        Markup text = Objects.requireNonNull(markup);
        if (!text.isAt("<")) {
            passGap(in, false);
            in.frameCopy(text.kept.bytes(), 0);
            return false;
        }
        int startTag = text.takeElement();
        requireClosedAtEnd(in);
        RecordBuffer kept = text.kept;
        if (around != null && !around.namespaces().isEmpty()) {
            byte[] lacked = around.lackedBy(text.text(startTag)).getBytes(ISO_8859_1);
            int at = 1 + element.getBytes(encoding).length;
            byte[] bytes = kept.reserve(lacked.length);
            System.arraycopy(bytes, at, bytes, at + lacked.length, kept.size() - at);
            System.arraycopy(lacked, 0, bytes, at, lacked.length);
            kept.setSize(kept.size() + lacked.length);
        }
        in.frameCopy(kept.bytes(), kept.size());
        if (!encoding.equals(UTF_8) && !in.isOverlong()) {
            byte[] utf8 = new TextDecoder(encoding)
                    .decode(kept.bytes(), 0, kept.size())
                    .getBytes(UTF_8);
            in.frameCopy(utf8, utf8.length);
        }
        return true;
    }

    /** Moves to the next record, or to the end of the file. */
    private void passGap(Window in, boolean isProlog) throws IOException {
        Markup text = Objects.requireNonNull(markup);
        int opened = 0;
        while (true) {
            text.kept.setSize(0);
            boolean goesOn = text.toMarkup(around == null);
            if (!text.text(text.kept.size()).isBlank()) {
                throw new FramingException("there is text outside the root element" + Markup.ADVICE);
            }
            if (!goesOn || text.isAt("<")) {
                break;
            }
            if (text.isAt("</")) {
                throw new FramingException("</" + element + "> ends no element" + Markup.ADVICE);
            }
            text.kept.setSize(0);
            if (isProlog && around == null && text.startsWith("<!DOCTYPE")) {
                text.takeDoctype();
                continue;
            }
            Markup.Kind kind = text.take();
            if (isProlog && (kind == Markup.Kind.START || kind == Markup.Kind.EMPTY)) {
                String name =
                        new String(Ancestor.nameOf(text.text(text.kept.size())).getBytes(ISO_8859_1), encoding);
                lookAlike = localName(name).equalsIgnoreCase(localName(element)) ? name : lookAlike;
            }
            if (kind == Markup.Kind.START) {
                around = Ancestor.after(text.text(text.kept.size()), around);
                opened++;
            } else if (kind == Markup.Kind.END
                    && around != null
                    && around.name().equals(Ancestor.nameOf(text.text(text.kept.size())))) {
                around = around.outer();
            }
            boolean heldNoRecord = kind == Markup.Kind.EMPTY || (kind == Markup.Kind.END && opened > 0);
            if (heldNoRecord && around != null) {
                in.passOver(FormatCounter.OTHER_FRAMES);
            }
            opened -= heldNoRecord && kind == Markup.Kind.END ? 1 : 0;
        }
        requireClosedAtEnd(in);
    }

    private static String localName(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    private void requireClosedAtEnd(Window in) throws IOException {
        if (around != null && !in.require(1)) {
            throw new FramingException("the file ends before </"
                    + new String(around.name().getBytes(ISO_8859_1), encoding) + ">" + Markup.ADVICE);
        }
    }

    /** The start is proven. The namespaces there are taken to be the first record's, which only this reader can check. */
    @Override
    public boolean mayGuessWrong(Window in, long cut) {
        return cut - first > longest && in.available() > 0 && !Objects.equals(around, aroundFirst);
    }

    @Override
    public boolean seekStart(Window in, long first, long cut) throws IOException {
        if (mayGuessWrong(in, cut)) {
            throw new FramingException("the file is cut here, and the elements around the next record declare other"
                    + " namespaces than those around the first. Read it whole, with @SplitPolicy(mode = NEVER)");
        }
        return new XmlCutSearch(in, Objects.requireNonNull(markup), longest).seek(first, cut);
    }

    @Override
    public void restart() {
        around = aroundFirst;
    }

    @Override
    public void sealStart(RecordBuffer out) {
        String name = Objects.requireNonNullElse(declared, UTF_8).name();
        put("<?xml version=\"1.0\" encoding=\"" + name + "\"?>\n<" + root + ">\n", out);
    }

    @Override
    public void seal(RecordBuffer out, int from) throws IOException {
        int size = out.size() - from;
        Window in = Window.over(Arrays.copyOfRange(out.bytes(), from, out.size()));
        Markup text = new Markup(in, element.getBytes(UTF_8), size);
        try {
            if (text.isAt("<")) {
                text.takeElement();
            }
        } catch (FramingException e) {
            throw new BadRecordException("the payload is not a well-formed <" + element + "> element", e);
        }
        if (size == 0 || in.available() > 0) {
            throw new BadRecordException("the payload is not one <" + element + "> element with nothing around it");
        }
        String payload = new TextDecoder(UTF_8).decode(out.bytes(), from, out.size());
        fragments.requireWellFormed(payload);
        out.setSize(from);
        put(payload + "\n", out);
        out.countAsFraming(out.size() - from - size);
    }

    @Override
    public void sealEnd(RecordBuffer out) {
        put("</" + root + ">\n", out);
    }

    private void put(String text, RecordBuffer out) {
        Charset charset = declared == null || shape.transcodes() ? UTF_8 : declared;
        byte[] bytes = text.getBytes(charset);
        if (!charset.equals(UTF_8)) {
            TextDecoder.checkReadsBack(text, bytes, charset);
        }
        out.put(bytes);
    }
}
