package io.splitwright.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.splitwright.cli.shell.Terminal;
import io.splitwright.cli.shell.UsageError;
import io.splitwright.runtime.format.store.LocalDirectory;
import io.splitwright.runtime.format.store.Quietly;
import io.splitwright.runtime.format.store.Reasons;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A mixin for the project that is made. Its files are gathered first, so that a mistake leaves nothing behind. */
final class Project {
    static final String RESOURCES = "src/test/resources/";

    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");
    private static final String LIBRARY = """
            <dependency>
              <groupId>io.splitwright</groupId>
              <artifactId>splitwright-%s</artifactId>
              <version>${splitwright.version}</version>
            </dependency>
            """.indent(4);

    @Parameters(
            index = "0",
            paramLabel = "DIR",
            description = "A new or an empty folder, which also names the project.")
    Path folder = Path.of("");

    @Option(names = "--package", paramLabel = "NAME", description = "The Java package; com.example by default.")
    String packageName = "com.example";

    private final Map<String, String> values = new HashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** Comes before any other work. */
    void check() throws IOException {
        UsageError.require(
                SourceVersion.isName(packageName) && !(packageName + ".").startsWith("java."),
                packageName + " cannot name a package in Java. Give one such as com.acme.trips.");
        UsageError.require(
                !folder.toAbsolutePath().toString().contains(":") || File.pathSeparatorChar != ':',
                "Java's class path cannot hold " + folder.toAbsolutePath() + ". Name a folder without a colon.");
        if (Files.exists(folder)) {
            UsageError.require(Files.isDirectory(folder), folder + " is a file. Name a new folder.");
            try (Stream<Path> entries = Files.list(folder)) {
                UsageError.require(entries.findAny().isEmpty(), folder + " is not empty. Name a new folder.");
            }
        }
    }

    /** What a template's {@code {{name}}} stands for. */
    Project set(String name, Object value) {
        values.put(name, value.toString());
        return this;
    }

    static String template(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Project.class.getResourceAsStream(name + ".template"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    String filled(String template) throws IOException {
        values.put("package", packageName);
        return BLANK.matcher(template(template))
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(blank.group(1)))));
    }

    void add(String path, byte[] content) {
        files.put(path, content);
    }

    /** Takes "main" or "test". */
    void addSource(String part, String type, String source) {
        add("src/" + part + "/java/" + packageName.replace('.', '/') + "/" + type + ".java", source.getBytes(UTF_8));
    }

    /** Adds what every project has, and writes it all. {@code libraries} are ours beyond the runtime. */
    void write(List<String> libraries, Terminal terminal) throws IOException {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        String artifact = plain(name.toLowerCase(Locale.ROOT), "job");
        set("artifact", artifact).set("group", plain(packageName, "com.example"));
        set(
                "libraries",
                Stream.concat(Stream.of("annotations", "runtime"), libraries.stream())
                        .map(LIBRARY::formatted)
                        .collect(Collectors.joining())
                        .stripTrailing());
        for (String file : List.of("pom.xml", "README.md", "run")) {
            add(file, filled(file).getBytes(UTF_8));
        }
        add(".gitignore", "/out/\n/target/\n".getBytes(UTF_8));
        store();
        String place = folder.toString().matches("[\\w./][\\w./-]*")
                ? folder.toString()
                : "'" + folder.toAbsolutePath().toString().replace("'", "'\\''") + "'";
        terminal.out().println("Made " + Terminal.harmless(folder.toString()) + ":");
        files.keySet().forEach(file -> terminal.out().println("  " + file));
        terminal.out()
                .println("Next: cd " + Terminal.harmless(place) + " && mvn package && ./run " + values.get("sample")
                        + " out");
        if (!Boolean.getBoolean("splitwright.installs")) {
            terminal.out().println("It needs Splitwright's jars: once, run mvn install -DskipTests in its checkout.");
        }
    }

    /** What Maven takes as an id. */
    private static String plain(String text, String otherwise) {
        String plain = text.replaceAll("[^\\w.-]+", "-").replaceAll("^[.-]+|[.-]+$", "");
        return plain.isEmpty() ? otherwise : plain;
    }

    private void store() {
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.toAbsolutePath().resolve(file.getKey());
                Path parent = Objects.requireNonNull(path.getParent());
                if (!Files.isDirectory(parent)) {
                    Files.createDirectories(parent);
                }
                Files.write(path, file.getValue());
            }
            folder.resolve("run").toFile().setExecutable(true, false);
        } catch (IOException e) {
            // The folder was empty, so all that has these names is ours.
            files.keySet()
                    .forEach(file -> Quietly.close(() -> LocalDirectory.deleteTree(
                            folder.resolve(Path.of(file).getName(0)))));
            throw new UsageError("Cannot make " + folder + ": " + Reasons.of(e) + ".");
        }
    }
}
