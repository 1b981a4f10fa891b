package pingpong.gateway.order;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

final class JsonLines implements ImportRows {
    private final BufferedReader text;
    private long row;

    JsonLines(BufferedReader text) {
        this.text = text;
    }

    @Override
    public @Nullable JsonNode next() throws IOException {
        String line;
        do {
            row++;
            line = text.readLine();
        } while (line != null && line.isBlank());
        return line == null ? null : RegistrationReader.parse(line.getBytes(UTF_8));
    }

    @Override
    public long row() {
        return row;
    }
}
