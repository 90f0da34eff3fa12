package io.splitwright.formattests.containers;

import static io.splitwright.formattests.containers.Packing.all;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.splitwright.annotations.DelimitedInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The archives jar without one of its libraries. */
class MissingLibrariesTest {
    @DelimitedInput
    record Item(int id) {}

    private static final List<Item> ITEMS = List.of(new Item(1));

    private final ClassLoader complete = Thread.currentThread().getContextClassLoader();

    @TempDir
    Path folder;

    @AfterEach
    void restore() {
        Thread.currentThread().setContextClassLoader(complete);
    }

    /** Loads the extension and Commons Compress anew, so that they miss a package. */
    private void hide(String prefix) {
        Thread.currentThread().setContextClassLoader(new ClassLoader(complete) {
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith(prefix)) {
                    throw new ClassNotFoundException(name);
                }
                if (!name.startsWith("io.splitwright.archives.") && !name.startsWith("org.apache.commons.compress.")) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                try (InputStream in = complete.getResourceAsStream(name.replace('.', '/') + ".class")) {
                    byte[] code = in.readAllBytes();
                    return loaded != null ? loaded : defineClass(name, code, 0, code.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "a.zst, com.github.luben, zstd-jni",
        "a.xz, org.tukaani, org.tukaani:xz",
        "a.lz4, org.apache.commons.compress, commons-compress",
        "a.zip, org.apache.commons.compress, commons-compress",
        "a.tgz, org.apache.commons.compress, commons-compress",
        "a.tar, org.apache.commons.io, commons-io"
    })
    void theLibraryAndTheFileAreNamed(String name, String prefix, String library) throws Exception {
        Path file = folder.resolve(name);
        if (name.matches(".*(zip|tgz|tar)")) {
            Files.write(file, Packing.archive(name, "x.csv", "id\n1\n"));
        } else {
            MissingLibrariesTest_ItemFiles.write(file, ITEMS);
        }
        hide(prefix);
        assertThatThrownBy(() -> all(MissingLibrariesTest_ItemFiles.read(file)))
                .hasMessageContainingAll(name, library + " is missing");
    }

    @ParameterizedTest
    @CsvSource({"a.xz, com.github.luben", "a.lz4, com.github.luben", "a.lz4, org.tukaani", "a.zst, org.tukaani"})
    void aCodecNeedsNoOthersLibrary(String name, String prefix) throws Exception {
        hide(prefix);
        MissingLibrariesTest_ItemFiles.write(folder.resolve(name), ITEMS);
        assertThat(all(MissingLibrariesTest_ItemFiles.read(folder.resolve(name))))
                .isEqualTo(ITEMS);
    }
}
