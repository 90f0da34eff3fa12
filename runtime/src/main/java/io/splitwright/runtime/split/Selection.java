package io.splitwright.runtime.split;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.split.Entry.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.jspecify.annotations.Nullable;

/** Decides which entries are input, and counts the others. */
final class Selection {
    private final InputPolicy policy;
    private final @Nullable PathFilter filter;
    private final List<ListedFile> files = new ArrayList<>();
    private final Set<String> identities = new HashSet<>();
    private final Map<PassedOver, Long> passedOver = new EnumMap<>(PassedOver.class);

    Selection(InputPolicy policy, @Nullable PathFilter filter) {
        this.policy = policy;
        this.filter = filter;
    }

    /** Takes a file, or says why not. */
    Optional<PassedOver> offer(Entry file, int relativeStart) throws IOException {
        PassedOver reason = objection(file, file.location().substring(relativeStart));
        if (reason != null) {
            passOver(reason);
            return Optional.of(reason);
        }
        if (file.kind() == Kind.UNSPELLABLE) {
            throw unspellable(file.location());
        }
        if (file.kind() == Kind.BROKEN_LINK) {
            throw new IOException(
                    file.location() + " is a link that leads to no file. Restore its target, or remove the link.");
        }
        files.add(new ListedFile(file, relativeStart));
        return Optional.empty();
    }

    private @Nullable PassedOver objection(Entry file, String relativePath) {
        String name = file.name();
        if (name.startsWith(".")) {
            return PassedOver.HIDDEN;
        }
        if (name.startsWith("_") && !(policy.cutting() == InputPolicy.Cutting.WHOLE_FILES && hasExtension(name))) {
            return PassedOver.UNDERSCORE;
        }
        if (!isIncluded(relativePath)) {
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

    /** Whether the name of a directory that was listed, rather than named by the job, lets it be entered. */
    boolean admitsName(Entry directory) {
        String name = directory.name();
        if (name.startsWith(".") || name.startsWith("_")) {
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

    static IOException unspellable(String location) {
        return new IOException("The name of " + location + " is not valid UTF-8, so it cannot be a path. Rename it.");
    }

    private boolean isIncluded(String relativePath) {
        for (Glob include : policy.includes()) {
            if (include.matches(relativePath)) {
                return true;
            }
        }
        return policy.includes().isEmpty();
    }

    private boolean isFiltered(Entry entry) {
        return filter != null && !filter.accept(new Path(entry.location()));
    }

    private static boolean hasExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 && dot < name.length() - 1;
    }
}
