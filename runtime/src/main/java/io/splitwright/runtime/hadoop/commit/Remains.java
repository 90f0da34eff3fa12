package io.splitwright.runtime.hadoop.commit;

import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Directory;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Recognises the output of a job that has not finished. Its files may be any part of the whole. */
public final class Remains {

    private Remains() {}

    /** Refuses input that lies in one of these directories, if that is such an output. */
    public static void refuseAsInput(Collection<String> locations, Configuration conf) throws IOException {
        boolean isLocal = locations.stream().allMatch(location -> location.startsWith("file:"));
        try (IoThreads threads = IoThreads.forWriting(conf, isLocal)) {
            threads.inOrder(
                    List.copyOf(locations),
                    location -> in(Stores.directory(new Path(location), conf)),
                    (location, fault) -> {
                        if (fault.isPresent()) {
                            throw new IOException(Listing.unfinished(location, fault.get()));
                        }
                    });
        }
    }

    /** Why a job that does not add cannot have this output, in words that can follow "already exists". */
    public static String adviceOnExisting(Directory output) throws IOException {
        return in(output)
                .filter(fault -> !fault.equals(Listing.ADDED_TO))
                .map(fault -> ", and " + fault + ". If no job is writing there, delete it and run again.")
                .orElse(". Choose another, or set " + Addition.SETTING + "=true to add files to it.");
    }

    /** What is wrong with the directory, in words that can follow its name. */
    private static Optional<String> in(Directory directory) throws IOException {
        try {
            if (directory.kind(Ledger.DIRECTORY) != Directory.Kind.DIRECTORY) {
                return Optional.empty();
            }
        } catch (IOException e) {
            // It is a file, or lies above all that this user may see. Any other fault will stop the listing too.
            return Optional.empty();
        }
        if (Listing.isAddedTo(directory)) {
            return Optional.of(Listing.ADDED_TO);
        }
        if (directory.list(Ledger.DIRECTORY).stream().anyMatch(OpenMark::isOne)) {
            return Optional.of("holds the output of a job that never closed one of its record writers");
        }
        // A ledger that has ended is only litter.
        boolean unfinished = !Ledger.allRunning(directory).isEmpty() || !OutputNames.holdsData(directory.list(""));
        return unfinished ? Optional.of(Listing.UNFINISHED) : Optional.empty();
    }
}
