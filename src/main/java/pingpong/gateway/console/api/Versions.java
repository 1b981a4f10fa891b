package pingpong.gateway.console.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import pingpong.gateway.order.ExpectedVersion;

/** An order's version, as the headers ETag and If-Match carry it. */
final class Versions {
    private Versions() {}

    /**
     * Set on the response itself, so that Spring never answers 304 by it: deliveries and outcomes change while the
     * version stays.
     */
    static void tag(HttpServletResponse response, @Nullable String version) {
        if (version != null) {
            response.setHeader(HttpHeaders.ETAG, "\"" + version + "\"");
        }
    }

    /** A proxy that compresses makes the tag weak, and a person leaves the quotes out; both still name the version. */
    static ExpectedVersion expected(HttpServletRequest request) {
        List<String> tags = Collections.list(request.getHeaders(HttpHeaders.IF_MATCH)).stream()
                .flatMap(header -> Stream.of(header.split(",", -1)))
                .map(tag -> tag.strip().replaceAll("^W/|\"", ""))
                .toList();
        return tags.contains("*") ? ExpectedVersion.ANY : new ExpectedVersion(tags);
    }
}
