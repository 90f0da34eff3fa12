package io.splitwright.runtime.hadoop.fs;

import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Entry.Block;
import io.splitwright.runtime.format.store.Entry.Kind;
import io.splitwright.runtime.format.store.OpenFile;
import io.splitwright.runtime.format.store.Placement;
import io.splitwright.runtime.format.store.Store;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/** Any Hadoop file system. It keeps only what planning needs of a listing. S3A, known by its flat one, has ways of its own. */
public final class HadoopStore implements Store {
    /** S3A's flat listing. Hadoop's own leaves out empty directories, and a job's marks may be no more than those. */
    private static final String FLAT_LISTING = "listFilesAndEmptyDirectories";

    private static final ClassValue<Optional<Method>> FLAT_LISTINGS = new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> type) {
            try {
                return Optional.of(type.getMethod(FLAT_LISTING, Path.class, boolean.class));
            } catch (NoSuchMethodException | LinkageError e) {
                return Optional.empty();
            }
        }
    };

    private final FileSystem fs;
    private final @Nullable Method flatListing;
    // A listing repeats the same few hosts and racks, in new strings, for every block.
    private final Map<String, String> names = new ConcurrentHashMap<>();
    private final Map<List<String>, List<String>> rackLists = new ConcurrentHashMap<>();

    HadoopStore(FileSystem fs) {
        this.fs = fs;
        flatListing = FLAT_LISTINGS.get(fs.getClass()).orElse(null);
    }

    @Override
    public boolean isLocal() {
        return false;
    }

    @Override
    public OpenFile open(String location, long length, long start, long end) throws IOException {
        Path file = new Path(location);
        return flatListing == null ? HadoopFile.open(fs, file, length, start, end) : new S3File(fs, file, start, end);
    }

    @Override
    public Directory directory(String location, OptionalInt umask) {
        return new HadoopDirectory(
                fs, new Path(location), umask.isPresent() ? new FsPermission((short) umask.getAsInt()) : null);
    }

    @Override
    public Optional<Entry> find(String location) throws IOException {
        try {
            return Optional.of(describe(location, fs.getFileStatus(new Path(location))));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(Entry directory) throws IOException {
        List<Entry> entries = new ArrayList<>();
        RemoteIterator<LocatedFileStatus> statuses = fs.listLocatedStatus(new Path(directory.location()));
        while (statuses.hasNext()) {
            FileStatus status = statuses.next();
            entries.add(
                    describe(Entry.child(directory.location(), status.getPath().getName()), status));
        }
        return entries;
    }

    @Override
    public Map<String, List<Entry>> listTree(Entry directory) throws IOException {
        if (flatListing == null) {
            return Store.super.listTree(directory);
        }
        Path root = new Path(directory.location());
        int rootLength = Entry.child(root.toUri().getPath(), "").length();
        Map<String, List<Entry>> tree = new HashMap<>(Map.of(directory.location(), new ArrayList<>()));
        RemoteIterator<?> statuses = listFlat(flatListing, root);
        while (statuses.hasNext()) {
            FileStatus status = (FileStatus) statuses.next();
            String path = status.getPath().toUri().getPath();
            if (path.length() <= rootLength) {
                continue;
            }
            String location = directory.location();
            String[] names = path.substring(rootLength).split("/", -1);
            for (int i = 0; i < names.length; i++) {
                List<Entry> entries = Objects.requireNonNull(tree.get(location));
                location = Entry.child(location, names[i]);
                if (i == names.length - 1 && !status.isDirectory()) {
                    entries.add(describe(location, status));
                } else if (tree.putIfAbsent(location, new ArrayList<>()) == null) {
                    entries.add(Entry.withoutContent(location, location, Kind.DIRECTORY, false));
                }
            }
        }
        return tree;
    }

    private RemoteIterator<?> listFlat(Method listing, Path root) throws IOException {
        try {
            return (RemoteIterator<?>) listing.invoke(fs, root, true);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException("Cannot list " + root, e);
        }
    }

    private Entry describe(String location, FileStatus listed) throws IOException {
        FileStatus status = listed.isSymlink() ? fs.getFileStatus(listed.getPath()) : listed;
        String identity = listed.isSymlink() ? status.getPath().toString() : location;
        boolean link = listed.isSymlink();
        // A subclass of the local file system follows links without saying so.
        if ((fs instanceof LocalFileSystem local ? local.getRaw() : fs) instanceof RawLocalFileSystem disk) {
            File file = disk.pathToFile(status.getPath());
            identity = "file:" + file.getCanonicalPath();
            link = Files.isSymbolicLink(file.toPath());
        }
        if (status.isDirectory()) {
            return Entry.withoutContent(location, identity, Kind.DIRECTORY, link);
        }
        return new Entry(
                location,
                identity,
                Kind.FILE,
                link,
                status.getLen(),
                status.getModificationTime(),
                status.getBlockSize(),
                blocks(status));
    }

    private List<Block> blocks(FileStatus file) throws IOException {
        BlockLocation[] locations = file instanceof LocatedFileStatus located
                ? located.getBlockLocations()
                : fs.getFileBlockLocations(file, 0, file.getLen());
        if (locations == null) {
            return List.of();
        }
        Block[] blocks = new Block[locations.length];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = new Block(locations[i].getOffset(), placement(locations[i]));
        }
        Arrays.sort(blocks, Comparator.comparingLong(Block::offset));
        return List.of(blocks);
    }

    private Placement placement(BlockLocation block) throws IOException {
        String[] hosts = block.getHosts();
        String[] nodes = block.getTopologyPaths();
        String[] racks = new String[nodes.length == hosts.length ? nodes.length : 0];
        Arrays.setAll(racks, i -> nodes[i].substring(0, nodes[i].lastIndexOf('/') + 1));
        return new Placement(
                shared(hosts), shared(block.getCachedHosts()), rackLists.computeIfAbsent(shared(racks), list -> list));
    }

    private List<String> shared(String[] texts) {
        String[] shared = new String[texts.length];
        Arrays.setAll(shared, i -> names.computeIfAbsent(texts[i], text -> text));
        return List.of(shared);
    }
}
