package pingpong.gateway.console.hawtio;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.ByteArrayInputStream;
import java.util.List;
import pingpong.gateway.problem.text.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A request in which a read that names no attribute asks for those that may be read. Jolokia would refuse all of it
 * because of the others. {@link Masking} takes their refusals out of the answer.
 */
final class ReadableAttributes extends HttpServletRequestWrapper {
    private final ByteArrayInputStream body;

    ReadableAttributes(HttpServletRequest request, byte[] given) {
        super(request);
        body = new ByteArrayInputStream(lenient(given));
    }

    private static byte[] lenient(byte[] given) {
        JsonNode all = Json.EXACT.readTree(given);
        for (JsonNode one : all.isArray() ? all : List.of(all)) {
            if (one instanceof ObjectNode read
                    && read.path("type").toString().equalsIgnoreCase("\"read\"")
                    && !read.hasNonNull("attribute")
                    && (read.path("config").isObject() || !read.hasNonNull("config"))) {
                read.withObjectProperty("config").put("ignoreErrors", true);
            }
        }
        return all.isContainer() ? Json.EXACT.writeValueAsBytes(all) : given;
    }

    @Override
    public ServletInputStream getInputStream() {
        return new ServletInputStream() {
            @Override
            public int read() {
                return body.read();
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return body.read(into, offset, length);
            }

            @Override
            public boolean isFinished() {
                return body.available() == 0;
            }

            @Override
            public boolean isReady() {
                return true;
            }

            @Override
            public void setReadListener(ReadListener listener) {
                throw new UnsupportedOperationException();
            }
        };
    }
}
