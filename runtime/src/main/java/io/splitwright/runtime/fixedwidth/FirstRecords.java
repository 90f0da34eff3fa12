package io.splitwright.runtime.fixedwidth;

import io.splitwright.runtime.frame.Framer;
import io.splitwright.runtime.frame.Window;
import java.io.IOException;

/** What looks at a file's first records, once its framer has passed over the lines above them. */
interface FirstRecords {
    void survey(Window in, Framer framer) throws IOException;
}
