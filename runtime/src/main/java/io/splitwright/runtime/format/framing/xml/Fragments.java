package io.splitwright.runtime.format.framing.xml;

import io.splitwright.runtime.BadRecordException;
import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Keeps a writer from making a file that no XML parser reads. */
final class Fragments {
    private @Nullable XMLInputFactory parsers;

    void requireWellFormed(String fragment) {
        if (parsers == null) {
            parsers = XMLInputFactory.newDefaultFactory();
            parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            parsers.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        }
        try {
            XMLStreamReader reader = parsers.createXMLStreamReader(new StringReader(fragment));
            while (reader.hasNext()) {
                reader.next();
            }
        } catch (XMLStreamException e) {
            throw new BadRecordException(
                    "the payload is not well-formed XML: "
                            + String.valueOf(e.getMessage()).replaceAll("\\s+", " "),
                    e);
        }
    }
}
