package io.splitwright.spark.read;

import io.splitwright.runtime.Plan;
import io.splitwright.runtime.RecordFormat;
import io.splitwright.runtime.format.compression.Codecs;
import io.splitwright.runtime.format.listing.InputPolicy;
import io.splitwright.runtime.format.listing.NoInputException;
import io.splitwright.runtime.format.store.Piece;
import io.splitwright.runtime.hadoop.HadoopSettings;
import io.splitwright.runtime.hadoop.PathSettings;
import io.splitwright.runtime.hadoop.compression.HadoopCodecs;
import io.splitwright.runtime.hadoop.input.OffsetRecordReader;
import io.splitwright.runtime.hadoop.input.RecordInputFormat;
import io.splitwright.runtime.hadoop.plan.Pieces;
import io.splitwright.runtime.hadoop.reject.TaskRejects;
import io.splitwright.spark.rows.Scalas;
import io.splitwright.spark.rows.SourceOptions;
import io.splitwright.spark.rows.Undeclared;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.InvalidInputException;
import org.apache.spark.paths.SparkPath;
import org.apache.spark.sql.execution.datasources.PathFilterFactory;
import org.apache.spark.sql.execution.datasources.PathFilterStrategy;

/**
 * Lists files as every other engine of ours does. Spark's own listing drops empty files, those in plain subfolders, and
 * those named like {@code _DSC0001.JPG}.
 */
final class SourceFiles {

    private final SourceOptions options;
    private final Configuration conf;

    SourceFiles(SourceOptions options) {
        this.options = options;
        this.conf = options.conf();
        conf.setBoolean(InputPolicy.PACK.name(), false);
    }

    /** The files of paths that a user has named. It is an error if one is missing, or has only files of other formats. */
    List<SourceFile> named(List<Path> paths) throws IOException {
        return list(paths, problem -> problem instanceof NoInputException none && !none.hasOtherFiles());
    }

    /** The files of a table or a stream, which may have none yet. */
    List<SourceFile> any(List<Path> paths) throws IOException {
        return list(paths, problem -> problem instanceof FileNotFoundException);
    }

    private List<SourceFile> list(List<Path> paths, Predicate<IOException> meansNone) throws IOException {
        // The log comes first, so that all that it names is whole when it is listed.
        Predicate<SourceFile> wanted = committed(paths);
        for (PathFilterStrategy filter : Scalas.list(PathFilterFactory.create(options.toScala()))) {
            wanted = wanted.and(file -> filter.accept(file.status()));
        }
        for (Path rejected :
                TaskRejects.DIRECTORY.find(new HadoopSettings(conf)).stream().toList()) {
            // What this query skips is not its input, even where the directory lies within that.
            wanted = wanted.and(file -> !file.location().startsWith(rejected + "/")
                    || file.whole().relativeStart() > rejected.toString().length());
        }
        Job job = Job.getInstance(conf);
        PathSettings.setInputs(job, paths.toArray(Path[]::new));
        try {
            return filesOf(plannerOf(options.format()).plan(job)).stream()
                    .filter(wanted)
                    .toList();
        } catch (InvalidInputException e) {
            if (e.getProblems().stream().allMatch(meansNone)) {
                return List.of();
            }
            throw e;
        }
    }

    /** The record may have been compiled without Hadoop, and so have no input format of its own. */
    private static <T> RecordInputFormat<LongWritable, T> plannerOf(RecordFormat<T> format) {
        return new RecordInputFormat<>(format) {
            @Override
            public OffsetRecordReader<T> createRecordReader(InputSplit split, TaskAttemptContext context) {
                return new OffsetRecordReader<>(format) {};
            }
        };
    }

    /** The folder that a stream writes to also holds the files of attempts that failed. Only its log tells them apart. */
    private Predicate<SourceFile> committed(List<Path> paths) throws IOException {
        Predicate<SourceFile> committed = file -> true;
        for (Path path : paths) {
            FileSystem fs = path.getFileSystem(conf);
            if (fs.exists(new Path(path, SourceOptions.STREAM_LOG))) {
                String below = fs.makeQualified(path) + "/";
                Set<Path> logged = Stream.of(options.spark()
                                .read()
                                .format("binaryFile")
                                .options(settings())
                                .load(path.toString())
                                .inputFiles())
                        .map(name -> SparkPath.fromUrlString(name).toPath())
                        .collect(Collectors.toSet());
                committed = committed.and(file -> !file.location().startsWith(below)
                        || logged.contains(file.status().getPath()));
            }
        }
        return committed;
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(Scalas.options(options.toScala()));
        settings.keySet().removeIf(name -> !name.contains("."));
        return settings;
    }

    private List<SourceFile> filesOf(Plan plan) throws IOException {
        Map<String, Piece> wholes = new LinkedHashMap<>();
        Map<String, List<BlockLocation>> blocks = new HashMap<>();
        for (InputSplit split : plan.splits()) {
            String[] hosts = Undeclared.get(split::getLocations);
            for (Piece piece : Pieces.of(split, conf)) {
                wholes.putIfAbsent(piece.location(), piece.range(0, piece.fileLength()));
                blocks.computeIfAbsent(piece.location(), unused -> new ArrayList<>())
                        .add(new BlockLocation(hosts, hosts, piece.start(), piece.length()));
            }
        }
        Codecs codecs = new HadoopCodecs(conf);
        return wholes.values().stream()
                .map(whole -> fileOf(whole, Objects.requireNonNull(blocks.get(whole.location())), codecs))
                .toList();
    }

    private SourceFile fileOf(Piece whole, List<BlockLocation> blocks, Codecs codecs) {
        // Spark's own sources name a local file with three slashes.
        Path path = new Path(whole.location().replaceFirst("^file:/(?!/)", "file:///"));
        FileStatus status = new FileStatus(whole.fileLength(), false, 0, 0, whole.modifiedAt(), path);
        RecordFormat<?> format = options.format();
        // Spark gives no piece of an empty file that it may cut. Only planning tells block gzip from gzip.
        boolean isCut = blocks.size() > 1
                || (whole.fileLength() > 0
                        && format.inputPolicy().cutting() == InputPolicy.Cutting.AUTO
                        && format.layout().whyNotCut(whole.location(), codecs).isEmpty());
        return new SourceFile(whole, new LocatedFileStatus(status, blocks.toArray(BlockLocation[]::new)), isCut);
    }
}
