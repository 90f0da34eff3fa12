package io.splitwright.archives;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads a zip file by the list at its end, as {@code unzip} does. */
final class ZipReader implements ArchiveLibrary.Reader {
    private static final int MEMBER = 0x04034b50;
    private static final int END = 0x06054b50;
    private static final int END_64 = 0x06064b50;
    private static final int END_SIZE = 22;

    /** What may follow the list: the end record, that of Zip64, or a signature. */
    private static final Set<Integer> ENDINGS = Set.of(END, END_64, 0x05054b50);

    /** The end records and the longest comment fit in this. */
    private static final int LONGEST_ENDING = 128 << 10;

    private final ZipFile zip;
    private final Iterator<ZipArchiveEntry> entries;
    private @Nullable ZipArchiveEntry entry;
    private @Nullable InputStream content;

    @SuppressWarnings("deprecation") // What replaces it is not in Hadoop 3.3's copy.
    ZipReader(SeekableByteChannel file) throws IOException {
        List<ZipArchiveEntry> all;
        long listEnd;
        try {
            zip = new ZipFile(file, "the file", "UTF-8", false, true);
            // The library takes anything that is no entry for the end of the list, and stops just behind it.
            listEnd = file.position() - Integer.BYTES;
            if (!ENDINGS.contains(read(file, listEnd, Integer.BYTES).getInt(0))) {
                throw new IOException("its list of members breaks off");
            }
            all = Collections.list(zip.getEntriesInPhysicalOrder());
            long left = file.size();
            for (ZipArchiveEntry each : all) {
                left -= each.getCompressedSize();
                if (left < 0 || (each.getSize() == 0 && each.getCrc() != 0)) {
                    throw new IOException("the sizes of its members cannot be right");
                }
            }
        } catch (IOException | RuntimeException e) {
            throw CommonsLibrary.damaged("zip file", e);
        }
        if (isJoined(file, listEnd)) {
            throw new IOException("the file is several zip files joined, of which only one could be read. Keep them"
                    + " as separate files");
        }
        if (zip.getEntry("[Content_Types].xml") != null
                || (zip.getEntry("mimetype") != null && zip.getEntry("content.xml") != null)) {
            throw new IOException("the file is an Office workbook or document. Save its data as CSV");
        }
        entries = all.stream().filter(each -> !nameOf(each).endsWith("/")).iterator();
    }

    /** The library reads one list, and takes all else for a self-extracting stub or for padding. */
    private static boolean isJoined(SeekableByteChannel file, long listEnd) throws IOException {
        ByteBuffer ending = read(file, listEnd, LONGEST_ENDING);
        if (IntStream.range(END_SIZE, LONGEST_ENDING - 3).anyMatch(at -> ending.getInt(at) == MEMBER)) {
            return true;
        }
        // The end record gives the list's size, and its offset from the archive's own start.
        long start = listEnd
                - switch (ending.getInt(0)) {
                    case END -> Integer.toUnsignedLong(ending.getInt(12)) + Integer.toUnsignedLong(ending.getInt(16));
                    case END_64 -> ending.getLong(40) + ending.getLong(48);
                    default -> listEnd;
                };
        return start > END_SIZE
                && start <= listEnd
                && (read(file, 0, Integer.BYTES).getInt(0) == MEMBER
                        || read(file, start - END_SIZE, Integer.BYTES).getInt(0) == END);
    }

    /** Zeros stand for what is past the end. */
    private static ByteBuffer read(SeekableByteChannel file, long position, int size) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        file.position(position);
        for (int count = 0; count >= 0 && bytes.hasRemaining(); ) {
            count = file.read(bytes);
        }
        return bytes;
    }

    @Override
    public ArchiveLibrary.@Nullable Item next() {
        Quietly.close(content);
        content = null;
        if (!entries.hasNext()) {
            return null;
        }
        entry = entries.next();
        ArchiveLibrary.Type type = entry.isUnixSymlink() ? ArchiveLibrary.Type.SPECIAL : ArchiveLibrary.Type.FILE;
        return new ArchiveLibrary.Item(nameOf(entry), type, entry.getSize(), entry.getTime(), entry.getCrc());
    }

    /** Many tools write UTF-8 without saying so. Others write the format's old charset, perhaps with the true name beside it. */
    private static String nameOf(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        String name = new String(raw, StandardCharsets.UTF_8);
        if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField field
                && field.getUnicodeName() != null) {
            name = new String(field.getUnicodeName(), StandardCharsets.UTF_8);
        } else if (!Arrays.equals(raw, name.getBytes(StandardCharsets.UTF_8))) {
            name = new String(raw, Charset.forName("IBM437"));
        }
        return name.replace('\\', '/');
    }

    @Override
    public InputStream content() throws IOException {
        if (!zip.canReadEntryData(entry)) {
            throw new IOException(
                    "the member is encrypted, or compressed in a way that is not read. Unpack the archive first.");
        }
        try {
            content = zip.getInputStream(entry);
        } catch (LinkageError e) {
            throw CommonsLibrary.missing(e);
        }
        return content;
    }

    @Override
    public void close() throws IOException {
        Quietly.close(content);
        zip.close();
    }
}
