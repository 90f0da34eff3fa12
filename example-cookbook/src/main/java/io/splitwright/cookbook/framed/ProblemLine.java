package io.splitwright.cookbook.framed;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.splitwright.annotations.Content;
import io.splitwright.annotations.FramedInput;
import io.splitwright.runtime.ContentCodec;
import java.io.IOException;

/** One line of a JSON Lines file of word problems, such as GSM8K. */
@FramedInput(skipBlank = true)
public record ProblemLine(
        @Content(codec = ProblemLine.Json.class) Problem problem) {
    public record Problem(String question, String answer) {}

    static final class Json implements ContentCodec<Problem> {
        private final ObjectMapper mapper = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

        @Override
        public Problem decode(byte[] bytes) throws IOException {
            return mapper.readValue(bytes, Problem.class);
        }

        @Override
        public byte[] encode(Problem problem) throws IOException {
            return mapper.writeValueAsBytes(problem);
        }
    }
}
