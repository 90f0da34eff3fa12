package io.splitwright.runtime.format.listing;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.compression.FileKind;
import io.splitwright.runtime.format.compression.Suffixes;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Entry.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which entries are input, and counts the others. */
public final class Selection {
    /** What Hadoop's shell, Chrome and WinSCP add to a name until the file is whole. */
    private static final List<String> UNFINISHED = List.of("._COPYING_", ".crdownload", ".filepart");

    private final InputPolicy policy;
    private final Suffixes suffixes;
    private final Predicate<String> filter;
    private final List<ListedFile> files = new ArrayList<>();
    private final Set<String> identities = new HashSet<>();
    private final Map<PassedOver, Long> passedOver = new EnumMap<>(PassedOver.class);

    Selection(InputPolicy policy, Predicate<String> filter, Suffixes suffixes) {
        this.suffixes = suffixes;
        this.policy = policy;
        this.filter = filter;
    }

    /** Takes a file, or says why not. {@code named} says that an input path is its very name. */
    Optional<PassedOver> offer(Entry file, int relativeStart, boolean named) throws IOException {
        PassedOver reason = objection(file, file.location().substring(relativeStart), named);
        if (reason != null) {
            passOver(reason);
            return Optional.of(reason);
        }
        if (file.kind() == Kind.UNSPELLABLE) {
            throw Entry.unspellable(file.location());
        }
        if (file.kind() == Kind.BROKEN_LINK) {
            throw new IOException(
                    file.location() + " is a link that leads to no file. Restore its target, or remove the link.");
        }
        files.add(new ListedFile(file, relativeStart));
        return Optional.empty();
    }

    /** Refuses a file that is there both plain and compressed, as its records would most likely be read twice. */
    void refuseTwins() throws IOException {
        Map<String, String> wrapped = new HashMap<>();
        for (ListedFile file : files) {
            String location = file.entry().location();
            String inner = suffixes.removeAll(location);
            if (inner.length() < location.length()) {
                refuseTwin(location, wrapped.put(inner, location));
            }
        }
        for (ListedFile file : files) {
            refuseTwin(file.entry().location(), wrapped.get(file.entry().location()));
        }
    }

    private static void refuseTwin(String location, @Nullable String twin) throws IOException {
        if (twin != null) {
            throw new IOException("Both " + location + " and " + twin + " are input. By their names they hold the same"
                    + " data, which would be read twice. Remove one or, if they differ, rename one.");
        }
    }

    private @Nullable PassedOver objection(Entry file, String relativePath, boolean named) {
        String name = file.name();
        PassedOver byName = objectionToName(name, relativePath, named);
        if (byName != null) {
            return byName;
        }
        if (!isIncluded(relativePath)
                && !RejectNames.isInput(file.location(), relativePath)
                && !(policy.readsMembers() && FileKind.namesArchive(name))) {
            return PassedOver.NOT_INCLUDED;
        }
        if (isFiltered(file)) {
            return PassedOver.FILTERED;
        }
        if (file.kind() == Kind.SPECIAL) {
            return PassedOver.SPECIAL;
        }
        return identities.add(file.identity()) ? null : PassedOver.REACHED_TWICE;
    }

    private @Nullable PassedOver objectionToName(String name, String relativePath, boolean named) {
        if (name.startsWith(".") && !isAskedFor(name, relativePath, named)) {
            return PassedOver.HIDDEN;
        }
        if (name.startsWith("_")
                && !(policy.cutting() == InputPolicy.Cutting.WHOLE_FILES && hasExtension(name))
                && !isAskedFor(name, relativePath, named)) {
            return PassedOver.UNDERSCORE;
        }
        return UNFINISHED.stream().anyMatch(name::endsWith) ? PassedOver.UNFINISHED : null;
    }

    /** A selection that only judges {@link #members}. */
    public static Selection ofMembers(InputPolicy policy, Codecs codecs) {
        return new Selection(policy, location -> true, policy.suffixes(codecs));
    }

    /**
     * Tells by their names which members of an archive are input. A pattern such as {@code *.zip} is about the archive.
     * The others may match a member as if the archive were a folder, or had been unpacked where it lies.
     */
    public Predicate<String> members(String archive) {
        String folder = archive.substring(0, archive.lastIndexOf('/') + 1);
        String bare = withoutArchiveExtension(archive);
        List<Glob> patterns = policy.includes().stream()
                .filter(include -> !include.matches(archive) || include.matches(bare))
                .toList();
        return path -> {
            List<String> parts = List.of(path.split("/", -1));
            return parts.stream().limit(parts.size() - 1L).noneMatch(Selection::isHiddenFolder)
                    && objectionToName(parts.get(parts.size() - 1), path, false) == null
                    && (patterns.isEmpty()
                            || Stream.of(path, folder + path, archive + "/" + path)
                                    .anyMatch(each -> patterns.stream().anyMatch(include -> matches(include, each))));
        };
    }

    /** The folder that most tools unpack an archive in. */
    public static String withoutArchiveExtension(String archive) {
        return FileKind.namesArchive(archive) ? archive.replaceFirst("(?i)(\\.tar)?\\.\\w+$", "") : archive;
    }

    private static boolean isHiddenFolder(String name) {
        return (name.startsWith(".") && !name.equals("..")) || (name.startsWith("_") && !isPartition(name));
    }

    /** Whether the name of a directory that was listed, rather than named by the job, lets it be entered. */
    boolean admitsName(Entry directory) {
        String name = directory.name();
        if (isHiddenFolder(name)) {
            passOver(name.startsWith(".") ? PassedOver.HIDDEN : PassedOver.UNDERSCORE);
            return false;
        }
        return true;
    }

    /** Whether the job's path filter lets a directory be entered. */
    boolean admitsPath(Entry directory) {
        if (isFiltered(directory)) {
            passOver(PassedOver.FILTERED);
            return false;
        }
        return true;
    }

    void passOver(PassedOver reason) {
        passedOver.merge(reason, 1L, Long::sum);
    }

    List<ListedFile> files() {
        return files;
    }

    Map<PassedOver, Long> passedOver() {
        return Collections.unmodifiableMap(passedOver);
    }

    /** Whether a pattern takes the file itself. */
    public boolean isIncluded(String relativePath) {
        for (Glob include : policy.includes()) {
            if (matches(include, relativePath)) {
                return true;
            }
        }
        return policy.includes().isEmpty();
    }

    /** A pattern for {@code a.csv} also takes {@code a.csv.gz}. */
    private boolean matches(Glob include, String relativePath) {
        if (include.matches(relativePath)) {
            return true;
        }
        String inner = suffixes.removeOne(relativePath);
        return inner.length() < relativePath.length() && matches(include, inner);
    }

    /** Whether the job spells out a name that is otherwise hidden. A shell's {@code *} may have named {@code _SUCCESS}. */
    private boolean isAskedFor(String name, String relativePath, boolean named) {
        return (named && hasExtension(name))
                || policy.includes().stream()
                        .anyMatch(include -> include.startsNameWith(name.charAt(0)) && matches(include, relativePath));
    }

    /** Spark names a column that has no name {@code _c0}, and its partitions {@code _c0=7}. */
    private static boolean isPartition(String name) {
        return name.indexOf('=') > 0;
    }

    private boolean isFiltered(Entry entry) {
        return !filter.test(entry.location());
    }

    private static boolean hasExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && dot < name.length() - 1;
    }
}
