package io.splitwright.archives;

import io.splitwright.runtime.format.compression.ArchiveLibrary;
import io.splitwright.runtime.format.store.Quietly;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads a zip file by the list at its end, as {@code unzip} does. */
final class ZipReader implements ArchiveLibrary.Reader {
    /** What may follow the list: the end record, that of Zip64, or a signature. */
    private static final Set<Integer> ENDINGS = Set.of(0x504b0506, 0x504b0606, 0x504b0505);

    private final ZipFile zip;
    private final Iterator<ZipArchiveEntry> entries;
    private @Nullable ZipArchiveEntry entry;
    private @Nullable InputStream content;

    @SuppressWarnings("deprecation") // What replaces it is not in Hadoop 3.3's copy.
    ZipReader(SeekableByteChannel file) throws IOException {
        List<ZipArchiveEntry> all;
        try {
            zip = new ZipFile(file, "the file", "UTF-8", false, true);
            // The library takes anything that is no entry for the end of the list, and stops just behind it.
            ByteBuffer ending = ByteBuffer.allocate(Integer.BYTES);
            file.position(file.position() - Integer.BYTES);
            for (int count = 0; count >= 0 && ending.hasRemaining(); ) {
                count = file.read(ending);
            }
            if (!ENDINGS.contains(ending.getInt(0))) {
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
        if (zip.getEntry("[Content_Types].xml") != null
                || (zip.getEntry("mimetype") != null && zip.getEntry("content.xml") != null)) {
            throw new IOException("the file is an Office workbook or document. Save its data as CSV");
        }
        entries = all.stream().filter(each -> !nameOf(each).endsWith("/")).iterator();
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
                    "the member is encrypted, or compressed in a way that is not read. Unpack the archive first");
        }
        content = zip.getInputStream(entry);
        return content;
    }

    @Override
    public void close() throws IOException {
        Quietly.close(content);
        zip.close();
    }
}
