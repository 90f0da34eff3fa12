package io.splitwright.cookbook.framed;

import com.fasterxml.jackson.annotation.JsonRootName;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.runtime.ContentCodec;
import java.io.IOException;

/** One page of a MediaWiki dump. */
@FramedInput(xmlElement = "page", xmlRoot = "mediawiki")
public record Page(@Content(codec = Page.Xml.class) Article article) {
    @JsonRootName("page")
    public record Article(long id, String title, Revision revision) {}

    public record Revision(long id, String timestamp) {}

    static final class Xml implements ContentCodec<Article> {
        private final ObjectMapper mapper = new XmlMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

        @Override
        public Article decode(byte[] bytes) throws IOException {
            return mapper.readValue(bytes, Article.class);
        }

        @Override
        public byte[] encode(Article article) throws IOException {
            return mapper.writeValueAsBytes(article);
        }
    }
}
