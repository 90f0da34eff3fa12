package io.splitwright.example.image;

import io.splitwright.image.ResultNames;
import io.splitwright.runtime.JobDriver;
import io.splitwright.runtime.JobResult;
import io.splitwright.runtime.JobRun;
import io.splitwright.runtime.PassedOver;
import java.nio.file.FileSystemException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.GenericOptionsParser;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Gives {@link Convert} options with names. The generated driver shows the progress, and words what was left out. */
@Command(
        customSynopsis = "example-image/run [GENERIC OPTIONS] [IN OUT] [OPTIONS]",
        sortOptions = false,
        description =
                "%nConverts every JPEG, PNG, BMP, GIF, TIFF and WebP image below IN, and writes it to the same place"
                        + " below OUT, which must not exist. With no IN and OUT, it draws a few pictures and converts those.%n",
        footer = "%nHadoop's generic options come first: -conf FILE, -D NAME=VALUE, -fs URI, -jt HOST:PORT, -files,"
                + " -libjars and -archives.%n%nThe exit code is 0 if every image was converted, 1 if some were not, and"
                + " 2 if the job did not start.")
public final class Main {
    @Parameters(hidden = true)
    List<String> paths = List.of();

    @Option(names = "--format", paramLabel = "bmp|png|jpg|tiff", description = "The format to write; bmp by default.")
    String format = "bmp";

    @Option(names = "--fit", paramLabel = "PIXELS", description = "Shrink each image until no side is longer.")
    int fit;

    @Option(names = "--crop", paramLabel = "WIDTH[xHEIGHT]", description = "Fill exactly this size with the middle.")
    String crop = "";

    @Option(names = "--grayscale", description = "Leave out the colors.")
    boolean grayscale;

    @Option(names = "--stretch", description = "Scale samples of over 8 bits from their lowest to their highest.")
    boolean stretch;

    @Option(names = "--manifest", description = "List sources, results, sizes and capture times in OUT/manifest/.")
    boolean manifest;

    @Option(names = "--resume", description = "Let OUT exist, and convert only the images that are not done.")
    boolean resume;

    @Option(names = "--shuffle", description = "Send the images through the shuffle, and convert them in reducers.")
    boolean shuffle;

    @Option(names = "-D", hidden = true) // Hadoop takes it only before the other arguments.
    Map<String, String> settings = new HashMap<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new Main().launch(args));
    }

    int launch(String... args) {
        Configuration conf = new Configuration();
        CommandLine command = new CommandLine(this).setExpandAtFiles(false);
        try {
            var given = command.parseArgs(new GenericOptionsParser(conf, args).getRemainingArgs());
            given.matchedOptions().forEach(o -> conf.set(o.longestName().replace("--", "convert."), "" + o.getValue()));
            settings.forEach(conf::set);
            if (help) {
                command.setSeparator(" ").usage(System.out);
                return 0;
            }
            paths = paths.isEmpty() ? SamplePictures.draw() : paths;
            Style.require(paths.size() == 2 && !paths.contains(""), "Give both IN and OUT, or neither. See --help.");
            return convert(conf, JobDriver.path(paths.get(0)), JobDriver.path(paths.get(1)));
        } catch (Exception e) {
            // The message of a FileSystemException is often just a path.
            String message = e instanceof FileSystemException ? null : e.getMessage();
            System.err.println(message == null ? e : message.strip());
            return 2;
        }
    }

    private int convert(Configuration conf, Path input, Path output) throws Exception {
        long start = System.nanoTime();
        Style style = Style.of(conf); // A bad value is refused now, not in every task.
        Style.require(
                resume || !output.getFileSystem(conf).exists(output),
                "The output " + paths.get(1) + " already exists. Name a new folder, or add --resume.");
        conf.setBoolean("splitwright.output.add", resume);
        conf.setIfUnset("splitwright.rejected.listed", "" + Integer.MAX_VALUE);
        JobDriver driver = shuffle ? new ConvertInReducersDriver() : new ConvertDriver();
        driver.setConf(conf);
        JobRun run = driver.newRun(List.of(input), output);
        Style.require(
                !manifest || run.inputs().stream().noneMatch(path -> path.startsWith("manifest/")),
                "IN has a folder named manifest, which --manifest needs in OUT. Rename it, or leave out --manifest.");
        String clashes = ResultNames.clashes(run.sources());
        run.job().getConfiguration().set("convert.clashes", clashes);
        ResultNames names = new ResultNames(clashes, style.format());
        int images = run.track(
                style.words() + (manifest ? " --manifest" : ""), path -> names.of(path, 0), names::firstPageOf);
        if (manifest) {
            run.listsResults("manifest", RowFiles.FORMAT, Row::result);
        } else {
            run.discard("manifest");
        }

        JobResult result = run.execute();
        if (result.failure().isPresent()) {
            result.failure().ifPresent(cause -> System.err.println("The job failed, and wrote nothing: " + cause));
            run.deleteOutputIfEmpty();
            return 1;
        }
        System.out.printf(
                Locale.ROOT,
                "Converted %,d of %s (%,.1f megapixels read) to %s in %.1f s: %s%n",
                images - result.rejected(),
                counted(images),
                result.count("pixels") / 1e6,
                style.format(),
                (System.nanoTime() - start) / 1e9,
                paths.get(1));
        String unmatched = PassedOver.NOT_INCLUDED.cause();
        result.notes().forEach(note -> System.out.println("  " + note.replace(unmatched, "not named as an image")));
        if (result.rejected() > 0) {
            System.out.println(counted(result.rejected()) + " could not be converted:");
            result.rejects().forEach(line -> System.out.println("  " + line));
        }
        return result.rejected() > 0 ? 1 : 0;
    }

    private static String counted(long images) {
        return String.format(Locale.ROOT, "%,d image%s", images, images == 1 ? "" : "s");
    }
}
