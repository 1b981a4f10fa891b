package pingpong.gateway.signature;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A POST as it arrived. */
public final class SignedRequest {
    private final String path;
    private final String below;
    private final Function<String, @Nullable String> headers;
    private final byte[] body;

    /**
     * @param path the whole path, still percent-encoded, without the query
     * @param below the end of it that lies below the gateway's receiving path: empty, or beginning with a slash
     */
    public SignedRequest(String path, String below, Function<String, @Nullable String> headers, byte[] body) {
        this.path = path;
        this.below = below;
        this.headers = headers;
        this.body = body;
    }

    String path() {
        return path;
    }

    String below() {
        return below;
    }

    @Nullable
    String header(String name) {
        return headers.apply(name);
    }

    public byte[] body() {
        return body;
    }
}
