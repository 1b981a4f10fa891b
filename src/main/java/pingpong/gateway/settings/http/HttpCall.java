package pingpong.gateway.settings.http;

import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request. It refuses an address that is not http or https with a host. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record HttpCall(String method, URI url, Map<String, String> headers, byte @Nullable [] body) {
    public HttpCall {
        if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("(?i)https?")) {
            throw new IllegalArgumentException("An address begins with http:// or https:// and names a host");
        }
    }

    public static HttpCall get(URI url) {
        return new HttpCall("GET", url, Map.of(), null);
    }

    public static HttpCall json(String method, URI url, byte[] body) {
        return new HttpCall(method, url, Map.of("Content-Type", "application/json"), body);
    }

    public HttpCall with(Map<String, String> moreHeaders) {
        Map<String, String> all = new HashMap<>(headers);
        all.putAll(moreHeaders);
        return new HttpCall(method, url, all, body);
    }

    /** The address and the headers may have a secret. */
    @Override
    public String toString() {
        return method + " " + url.getHost();
    }
}
