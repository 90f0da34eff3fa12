package io.splitwright.runtime.hadoop.commit;

import java.io.IOException;

/** The relative paths of output files, which can be walked more than once, always in the same order. */
interface PathNames {
    void forEach(Visitor visitor) throws IOException;

    /** Takes a path, and who writes it. */
    interface Visitor {
        void visit(String name, String writer) throws IOException;
    }
}
