package io.splitwright.consumertests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** Looks at what a user's build gets: the files that were installed in the consumers' repository. */
class PackagedJarsTest {
    private static final String VERSION = System.getProperty("splitwright.version");
    private static final String PROCESSOR = "io.splitwright.processor.SplitwrightProcessor";

    @ParameterizedTest
    @CsvSource({
        "annotations, io.splitwright.annotations",
        "processor, io.splitwright.processor",
        "runtime, io.splitwright.runtime",
        "runtime-archives, io.splitwright.archives",
        "formats, io.splitwright.formats",
        "runtime-hive, io.splitwright.hive",
        "runtime-image, io.splitwright.image",
        "runtime-spark, io.splitwright.spark",
        "testkit, io.splitwright.testkit"
    })
    void eachJarHasAModuleNameSourcesAndJavadoc(String artifact, String module) throws IOException {
        assertThat(ModuleFinder.of(installed(artifact, ".jar")).findAll())
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.descriptor().name()).isEqualTo(module);
                    assertThat(found.descriptor().packages()).allMatch(name -> name.startsWith(module));
                });

        List<String> topLevelClasses = contents(installed(artifact, ".jar")).keySet().stream()
                .filter(name -> name.endsWith(".class") && !name.contains("$") && !name.contains("/shaded/"))
                .map(name -> name.replace(".class", ".java"))
                .toList();
        assertThat(contents(attached(artifact, "sources")).keySet()).containsAll(topLevelClasses);
        assertThat(contents(attached(artifact, "javadoc")).keySet())
                .contains("index.html", module.replace('.', '/') + "/package-summary.html");
    }

    @Test
    void theProcessorCarriesJavaPoetUnderItsOwnName() throws IOException {
        Map<String, String> jar = contents(installed("processor", ".jar"));

        assertThat(jar.keySet())
                .contains("io/splitwright/processor/shaded/javapoet/JavaFile.class")
                .allMatch(name -> name.startsWith("io/splitwright/processor/") || name.startsWith("META-INF/"));
    }

    @Test
    void theProcessorLinksToNothingThatIsOffItsPath() throws IOException {
        // A class file spells the classes that it links to with slashes. Those of generated code are dotted strings.
        List<String> absent = List.of("com/palantir/", "org/apache/hadoop/", "io/splitwright/runtime/", "org/slf4j/");

        assertThat(contents(installed("processor", ".jar")).entrySet())
                .filteredOn(file -> absent.stream().anyMatch(file.getValue()::contains))
                .extracting(Map.Entry::getKey)
                .isEmpty();
    }

    @Test
    void theProcessorIsAServiceAndIsolatingForGradle() throws IOException {
        Map<String, String> jar = contents(installed("processor", ".jar"));

        assertThat(jar.get("META-INF/services/javax.annotation.processing.Processor"))
                .isEqualToIgnoringNewLines(PROCESSOR);
        assertThat(jar.get("META-INF/gradle/incremental.annotation.processors"))
                .isEqualToIgnoringNewLines(PROCESSOR + ",isolating");
    }

    @Test
    void theCoreJarsBringNoLibrariesIntoABuild() throws Exception {
        assertThat(dependencies("processor")).containsExactly("splitwright-annotations");
        assertThat(dependencies("annotations")).isEmpty();
        assertThat(dependencies("runtime")).isEmpty();
    }

    private static Path installed(String artifact, String suffix) {
        String name = "splitwright-" + artifact;
        String repository = System.getProperty("consumers.repository");
        return Path.of(repository, "io/splitwright", name, VERSION, name + "-" + VERSION + suffix);
    }

    /** The invoker plugin installs main artifacts alone. */
    private static Path attached(String artifact, String classifier) {
        return Path.of(
                "../..",
                folder(artifact),
                "target",
                "splitwright-" + artifact + "-" + VERSION + "-" + classifier + ".jar");
    }

    /** The files of a jar, with one character for each byte. */
    private static Map<String, String> contents(Path file) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (JarFile jar = new JarFile(file.toFile())) {
            for (JarEntry entry : jar.stream().filter(e -> !e.isDirectory()).toList()) {
                files.put(entry.getName(), new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1));
            }
        }
        return files;
    }

    /** What the installed pom hands on to those who depend on it. */
    private static List<String> dependencies(String artifact) throws Exception {
        Document pom = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(installed(artifact, ".pom").toFile());
        String handedOn = "/project/dependencies/dependency[not(scope='test' or scope='provided')]/artifactId";
        NodeList names =
                (NodeList) XPathFactory.newInstance().newXPath().evaluate(handedOn, pom, XPathConstants.NODESET);
        return IntStream.range(0, names.getLength())
                .mapToObj(i -> names.item(i).getTextContent())
                .toList();
    }

    private static String folder(String artifact) {
        return artifact.matches("runtime-.*|formats|testkit")
                ? "extensions/" + artifact.replace("runtime-", "")
                : artifact;
    }
}
