package io.splitwright.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Keeps all that the compiler and the processor write off the disk. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, InMemory> classes = new LinkedHashMap<>();
    private final boolean showsHadoop;

    MemoryFiles(JavaFileManager disk, boolean showsHadoop) {
        super(disk);
        this.showsHadoop = showsHadoop;
    }

    /** A source that may have any name, whatever its public type is called. */
    static JavaFileObject source(String name, String text) {
        InMemory file = new InMemory(name, Kind.SOURCE);
        file.bytes.writeBytes(text.getBytes(UTF_8));
        return file;
    }

    Set<String> classNames() {
        return classes.keySet();
    }

    ClassLoader loader(ClassLoader parent) {
        return new ClassLoader(parent) {
            @Override
            public @Nullable InputStream getResourceAsStream(String name) {
                InMemory file = name.endsWith(".class")
                        ? classes.get(name.replaceFirst("\\.class$", "").replace('/', '.'))
                        : null;
                return file == null
                        ? super.getResourceAsStream(name)
                        : new ByteArrayInputStream(file.bytes.toByteArray());
            }

            /** What was just compiled comes before an older build of it on the class path. */
            @Override
            protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                InMemory file = classes.get(name);
                if (file == null) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, file.bytes.toByteArray(), 0, file.bytes.size());
            }
        };
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject sibling) {
        InMemory file = new InMemory(name + kind.extension, kind);
        if (kind == Kind.CLASS) {
            classes.put(name, file);
        }
        return file;
    }

    /** A record is compiled apart from the module that it may lie in. */
    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String name, Kind kind) throws IOException {
        return location == StandardLocation.SOURCE_PATH && name.equals("module-info")
                ? null
                : super.getJavaFileForInput(location, name, kind);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<Kind> kinds, boolean recurse)
            throws IOException {
        return showsHadoop || !name.startsWith("org.apache.hadoop")
                ? super.list(location, name, kinds, recurse)
                : List.of();
    }

    private static final class InMemory extends SimpleJavaFileObject {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final String name;

        InMemory(String name, Kind kind) {
            super(URI.create("memory:/" + URLEncoder.encode(name, UTF_8)), kind);
            this.name = name;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind expected) {
            return !simpleName.endsWith("-info");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return bytes.toString(UTF_8);
        }

        @Override
        public OutputStream openOutputStream() {
            return bytes;
        }

        @Override
        public Writer openWriter() {
            return new OutputStreamWriter(bytes, UTF_8);
        }
    }
}
