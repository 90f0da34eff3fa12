package io.splitwright.formattests.support;

import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Runs a test as if {@code splitwright-runtime-archives} were not on the class path. */
public final class WithoutArchives implements BeforeEachCallback, AfterEachCallback {
    @Override
    public void beforeEach(ExtensionContext context) {
        Thread thread = Thread.currentThread();
        thread.setContextClassLoader(new ClassLoader(thread.getContextClassLoader()) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return name.endsWith(".ArchiveLibrary") ? Collections.emptyEnumeration() : super.getResources(name);
            }
        });
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Thread thread = Thread.currentThread();
        thread.setContextClassLoader(thread.getContextClassLoader().getParent());
    }
}
