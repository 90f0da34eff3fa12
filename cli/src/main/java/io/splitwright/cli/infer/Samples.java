package io.splitwright.cli.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.input.Input;
import io.splitwright.cli.input.StorageOptions;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.Settings;
import io.splitwright.runtime.format.FileShape;
import io.splitwright.runtime.format.layout.Frames;
import io.splitwright.runtime.format.layout.SplittableLayout;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.scan.BadRecordPolicy;
import io.splitwright.runtime.format.scan.BadRecords;
import io.splitwright.runtime.format.scan.Framer;
import io.splitwright.runtime.format.scan.Origin;
import io.splitwright.runtime.format.scan.RecordDecoder;
import io.splitwright.runtime.format.scan.Window;
import io.splitwright.runtime.format.schema.RecordSchema;
import io.splitwright.runtime.format.sink.Sealer;
import io.splitwright.runtime.format.store.Piece;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of a table, listed and unpacked as any format would do it.
 *
 * @param include the patterns that keep a folder's other files out
 * @param isWhole whether no byte of any file was left unread
 */
record Samples(List<Sample> files, List<String> include, boolean isWhole) {
    private static final long LEAST_SHARE = 1 << 20;
    private static final Pattern TABLE_ENDING = Pattern.compile("(?i)\\.(csv|tsv|psv|tab)(\\.(gz|bz2|zst|xz))?$");
    private static final Pattern BESIDE_TABLES = Pattern.compile(
            "(?i)(.*/)?(readme|license|licence|notice)[^/]*|.*\\.(md|json|pdf|html?|xml|xlsx?|docx?|png|jpe?g|java|py|r|ipynb|ya?ml|md5|sha\\d+)");

    /** Of files that are over the limit together, each gives an equal share. */
    static Samples read(List<String> paths, StorageOptions storage, Optional<Charset> charset, long limit)
            throws IOException {
        return read(paths, storage, charset, limit, List.of());
    }

    private static Samples read(
            List<String> paths, StorageOptions storage, Optional<Charset> charset, long limit, List<String> include)
            throws IOException {
        Input<byte[]> input = new Input<>(chunks(include), paths, storage);
        List<String> listed =
                include(input.files().stream().map(Piece::relativePath).toList());
        if (include.isEmpty() && !listed.isEmpty()) {
            return read(paths, storage, charset, limit, listed);
        }
        long share = input.size() <= limit
                ? limit
                : Math.max(LEAST_SHARE, limit / input.files().size());
        List<Sample> files = new ArrayList<>();
        long left = limit;
        boolean isWhole = true;
        for (Piece piece : input.files()) {
            Map<String, ByteArrayOutputStream> members = new LinkedHashMap<>();
            long most = Math.min(share, left);
            Optional<String> cutOff = most == 0 ? Optional.of("") : load(input, piece, most, members);
            List<String> archived =
                    include(members.keySet().stream().map(Sample::nameOf).toList());
            if (include.isEmpty() && !archived.isEmpty()) {
                return read(paths, storage, charset, limit, archived);
            }
            isWhole &= cutOff.isEmpty();
            for (Map.Entry<String, ByteArrayOutputStream> member : members.entrySet()) {
                left -= member.getValue().size();
                boolean whole = !cutOff.equals(Optional.of(member.getKey()));
                files.add(Sample.of(piece, member.getKey(), member.getValue().toByteArray(), whole, charset));
            }
        }
        return new Samples(files, include, isWhole);
    }

    /** Gives the file in which the limit was reached, if it was. */
    private static Optional<String> load(
            Input<byte[]> input, Piece piece, long limit, Map<String, ByteArrayOutputStream> members) {
        BadRecords none = new BadRecords(false) {
            @Override
            protected void skip(Origin origin, String reason) {}
        };
        try (Input<byte[]>.Records<byte[]> records = input.read(List.of(piece), none)) {
            long left = limit;
            for (byte[] chunk = records.next(); chunk != null; chunk = records.next()) {
                members.computeIfAbsent(records.location(), unused -> new ByteArrayOutputStream())
                        .write(chunk, 0, (int) Math.min(chunk.length, left));
                left -= chunk.length;
                if (left < 0) {
                    return Optional.of(records.location());
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UsageError(String.valueOf(e.getMessage()));
        }
    }

    private static List<String> include(List<String> files) {
        boolean mixed = files.stream().anyMatch(BESIDE_TABLES.asMatchPredicate());
        return files.stream()
                .map(TABLE_ENDING::matcher)
                .filter(ending -> mixed && ending.find())
                .map(Matcher::group)
                .distinct()
                .map(ending -> "*" + ending)
                .toList();
    }

    /** A format whose records are whatever bytes have arrived. */
    private static RecordFormat<byte[]> chunks(List<String> include) {
        Frames<Object> frames = new Frames<>() {
            @Override
            public Supplier<Framer> newFramers(FileShape shape, Object decoder, Settings settings) {
                return () -> in -> {
                    in.frame(in.position(), in.limit(), in.limit());
                    return true;
                };
            }

            @Override
            public Sealer newSealer(FileShape shape, Settings settings) {
                return Sealer.ending(new byte[0]);
            }
        };
        return new RecordFormat<>(
                () -> RecordSchema.of(byte[].class, values -> new byte[0]),
                new SplittableLayout<byte[]>(
                        FileShape.binary(UTF_8),
                        "",
                        frames,
                        context -> new RecordDecoder<byte[]>(context) {
                            @Override
                            public byte[] decode(Window in) {
                                return in.copyContent();
                            }
                        },
                        settings -> {
                            throw new UnsupportedOperationException("Samples are only read");
                        }),
                InputPolicy.defaults().include(include.toArray(String[]::new)),
                BadRecordPolicy.FAIL);
    }
}
