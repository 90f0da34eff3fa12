package io.splitwright.runtime.hadoop.plan;

import io.splitwright.runtime.PassedOver;
import io.splitwright.runtime.format.archive.Unpacked;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.Listing;
import io.splitwright.runtime.format.store.Entry;
import io.splitwright.runtime.format.store.Store;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.commit.Addition;
import io.splitwright.runtime.hadoop.commit.Remains;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.fs.IoThreads;
import io.splitwright.runtime.hadoop.fs.Stores;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lists a job's input paths, on as many threads as Hadoop's setting for that asks for. */
public final class Lister {
    private static final Logger LOG = LoggerFactory.getLogger(Lister.class);

    private Lister() {}

    /** The policy under a job's settings: ours first, then Hadoop's. */
    static InputPolicy under(InputPolicy declared, Configuration conf) {
        return declared.under(
                new HadoopSettings(conf),
                size(conf, FileInputFormat.SPLIT_MINSIZE, "mapred.min.split.size", 1),
                size(conf, FileInputFormat.SPLIT_MAXSIZE, "mapred.max.split.size", declared.maxSize()),
                conf.getBoolean(FileInputFormat.INPUT_DIR_RECURSIVE, declared.recursive()));
    }

    // Hadoop maps an old key to its new one only if it was set after MapReduce's classes were loaded.
    private static long size(Configuration conf, String key, String oldKey, long declared) {
        return conf.getLongBytes(key, conf.getLongBytes(oldKey, declared));
    }

    static Listing.Result list(JobContext job, InputPolicy policy) throws IOException {
        Configuration conf = job.getConfiguration();
        Path[] inputs = FileInputFormat.getInputPaths(job);
        if (inputs.length == 0) {
            throw new IOException("The job has no input path. Give it one with FileInputFormat.addInputPath.");
        }
        TokenCache.obtainTokensForNamenodes(job.getCredentials(), inputs, conf);
        PathFilter filter = FileInputFormat.getInputPathFilter(job);
        int width = Math.max(1, conf.getInt(FileInputFormat.LIST_STATUS_NUM_THREADS, 1));
        try (IoThreads threads = new IoThreads("splitwright-list", width, width == 1 ? 0 : width)) {
            Trees trees = new Trees();
            Listing.Batches batches = (store, directories) -> {
                List<List<Entry>> listings = new ArrayList<>();
                threads.inOrder(
                        directories,
                        directory -> trees.list(store, directory, policy.recursive()),
                        (directory, entries) -> listings.add(entries));
                return listings;
            };
            // Enough directories at a time to keep the threads busy, and few to hold in memory.
            HadoopCodecs codecs = new HadoopCodecs(conf);
            Listing listing = new Listing(
                    policy,
                    codecs,
                    location -> filter == null || filter.accept(new Path(location)),
                    batches,
                    4 * width);
            Path output = FileOutputFormat.getOutputPath(job);
            if (output != null && Addition.isAskedFor(conf)) {
                Stores.identity(output, conf).ifPresent(listing::avoidOutput);
            }
            addAll(inputs, listing, trees, policy, conf);
            Listing.Result result = listing.finish();
            Remains.refuseAsInput(result.marked(), conf);
            Unpacked.refuse(
                    result.files(),
                    policy,
                    codecs,
                    (location, length, start, end) -> Stores.of(new Path(location).getFileSystem(conf), conf)
                            .open(location, length, start, end));
            result.named().forEach((file, why) -> LOG.warn("Passed over {} because {}", file, why.cause()));
            if (result.files().isEmpty()) {
                throw new InvalidInputException(List.of(listing.nothingIn(List.of(inputs))));
            }
            LOG.info(
                    "Input files: {}.{}",
                    result.files().size(),
                    result.passedOver().isEmpty()
                            ? ""
                            : " Passed over: " + PassedOver.describe(result.passedOver()) + ".");
            return result;
        }
    }

    private static void addAll(Path[] inputs, Listing listing, Trees trees, InputPolicy policy, Configuration conf)
            throws IOException {
        List<IOException> missing = new ArrayList<>();
        for (Path input : inputs) {
            FileSystem fs = input.getFileSystem(conf);
            Store store = Stores.of(fs, conf);
            InputPaths.Matches matches = new InputPaths(store, listing::admitsName, trees, policy.recursive())
                    .resolve(fs.makeQualified(input).toString());
            if (matches.entries().isEmpty()) {
                missing.add(new FileNotFoundException(
                        (matches.named() ? "Input path does not exist: " : "Input pattern matches nothing: ") + input));
            }
            Remains.refuseAsInput(matches.marked(), conf);
            listing.add(store, matches.base(), matches.entries(), matches.named());
        }
        if (!missing.isEmpty()) {
            throw new InvalidInputException(missing);
        }
    }
}
