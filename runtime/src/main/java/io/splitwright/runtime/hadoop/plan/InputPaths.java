package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.format.listing.Glob;
import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Entry.Kind;
import io.splitwright.runtime.format.store.InputStorage;
import io.splitwright.runtime.format.store.Store;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;

/**
 * Finds what one input path stands for. The syntax of a glob is Hadoop's, but not the walk: Hadoop's parses each listed
 * name again, and does not give block locations.
 */
public final class InputPaths {
    private static final Pattern SPECIAL = Pattern.compile("[*?\\[{\\\\]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    /**
     * @param base the directory that relative paths start below
     * @param named whether the path had no wildcard
     * @param marked the directories on a wildcard's way to a match that hold a job's mark
     */
    record Matches(String base, List<Entry> entries, boolean named, List<String> marked) {}

    private final Store directories;
    private final Predicate<Entry> enters;
    private final Trees trees;
    private final boolean recursive;
    private final List<String> marked = new ArrayList<>();

    /** {@code enters} says whether a directory that a wildcard matches counts. */
    InputPaths(Store directories, Predicate<Entry> enters, Trees trees, boolean recursive) {
        this.directories = directories;
        this.enters = enters;
        this.trees = trees;
        this.recursive = recursive;
    }

    Matches resolve(String input) throws IOException {
        int at = InputStorage.pathStart(input) + 1;
        String base = input.substring(0, at);
        String parent = base;
        while (at < input.length()) {
            int slash = input.indexOf('/', at);
            int end = slash < 0 ? input.length() : slash;
            Optional<String> name = plainName(base, input.substring(at, end));
            if (name.isEmpty()) {
                List<Entry> matches = expand(base, input.substring(at));
                marked.removeIf(directory ->
                        matches.stream().noneMatch(match -> match.location().startsWith(Entry.child(directory, ""))));
                return new Matches(base, matches, false, marked);
            }
            parent = base;
            base = Entry.child(base, name.get());
            at = end + 1;
        }
        List<Entry> found = directories.find(base).stream().toList();
        boolean directory = !found.isEmpty() && found.get(0).kind() == Kind.DIRECTORY;
        return new Matches(directory ? base : parent, found, true, marked);
    }

    /** The one name that {@code part} stands for. Brackets and braces are text where something has that very name. */
    private Optional<String> plainName(String directory, String part) throws IOException {
        if (!SPECIAL.matcher(part).find()) {
            return Optional.of(part);
        }
        boolean starred = part.contains("*") || part.contains("?");
        if (!starred && directories.find(Entry.child(directory, part)).isPresent()) {
            return Optional.of(part);
        }
        return hasWildcard(part) ? Optional.empty() : Optional.of(unescape(part));
    }

    private List<Entry> expand(String base, String glob) throws IOException {
        List<Entry> root = directories.find(base).stream().toList();
        List<Entry> matches = new ArrayList<>();
        for (String alternative : GlobExpander.expand(glob)) {
            List<Entry> level = root;
            List<String> parts = List.of(alternative.split("/", -1));
            for (int i = 0; i < parts.size(); i++) {
                level = parts.get(i).isEmpty()
                        ? level
                        : children(level, parts.get(i), goesDeep(parts.subList(i, parts.size())));
            }
            matches.addAll(level);
        }
        matches.sort(Comparator.comparing(Entry::location));
        return matches;
    }

    /** Whether the rest of a glob takes every directory here, and looks into each in a way that needs a listing. */
    private boolean goesDeep(List<String> parts) {
        return parts.get(0).matches("([^=]*=)?\\*")
                && (parts.size() == 1 ? recursive : parts.get(1).matches("([^=]*=)?\\*.*"));
    }

    private List<Entry> children(List<Entry> parents, String part, boolean goesDeep) throws IOException {
        GlobFilter glob = new GlobFilter(Glob.composed(part));
        boolean hasOneSpelling =
                !hasWildcard(part) && Glob.composed(part).equals(Normalizer.normalize(part, Normalizer.Form.NFD));
        List<Entry> children = new ArrayList<>();
        for (Entry parent : parents) {
            if (parent.kind() != Kind.DIRECTORY) {
                continue;
            }
            if (hasOneSpelling && !trees.knows(parent)) {
                Optional<Entry> child = directories.find(Entry.child(parent.location(), unescape(part)));
                child.ifPresent(children::add);
                if (child.isPresent()
                        && directories
                                .find(Entry.child(parent.location(), Listing.JOB_MARK))
                                .isPresent()) {
                    marked.add(parent.location());
                }
                continue;
            }
            for (Entry child : trees.list(directories, parent, goesDeep)) {
                if (child.name().equals(Listing.JOB_MARK)) {
                    marked.add(parent.location());
                }
                if (glob.accept(new Path(Glob.composed(child.location())))
                        && (child.kind() != Kind.DIRECTORY || !hasWildcard(part) || enters.test(child))) {
                    children.add(child);
                }
            }
        }
        return children;
    }

    /** Where the relative path starts, for a file in a split that another format planned. */
    static int relativeStart(String location, Path[] inputs) {
        for (Path input : inputs) {
            String base = input.toString();
            while (!location.startsWith(Entry.child(base, "")) && hasWildcard(base) && !base.equals(location)) {
                base = base.substring(0, Math.max(0, base.lastIndexOf('/')));
            }
            if (location.startsWith(Entry.child(base, ""))) {
                return below(base);
            }
        }
        return location.lastIndexOf('/') + 1;
    }

    /** Where the relative path starts in the locations below {@code base}. */
    static int below(String base) {
        return base.endsWith("/") ? base.length() : base.length() + 1;
    }

    private static boolean hasWildcard(String text) {
        return SPECIAL.matcher(ESCAPE.matcher(text).replaceAll("")).find();
    }

    private static String unescape(String part) {
        return ESCAPE.matcher(part).replaceAll("$1");
    }
}
