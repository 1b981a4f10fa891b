package pingpong.gateway.signature;

import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.tomitribe.auth.signatures.Signatures;
import pingpong.gateway.PublicApi;
import pingpong.gateway.settings.PingPongSettings;

/** Signs a POST of ours: a query, or a notification sent for a trial. */
@PublicApi
public final class RequestSigner {
    private static final DateTimeFormatter HTTP_DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
            .withZone(ZoneOffset.UTC);

    private final SignatureSettings settings;
    private final String keyId;
    private final SigningKey key;

    public RequestSigner(PingPongSettings application, SignatureSettings settings) {
        this.settings = settings;
        this.keyId = requireNonNullElse(settings.keyId(), application.appId());
        this.key = new SigningKey(application.appSecret(), settings.key(), settings.algorithm());
    }

    /** The headers Date, Digest and Signature. Host is signed as HTTP clients send it, without a default port. */
    public Map<String, String> sign(URI url, byte[] body, Instant now) {
        int defaultPort = "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
        String host = url.getHost() + (url.getPort() < 0 || url.getPort() == defaultPort ? "" : ":" + url.getPort());
        String date = HTTP_DATE.format(now);
        String digest = new BodyDigest(settings.digest()).of(body);
        String text = Signatures.createSigningString(
                settings.headers(),
                "POST",
                url.getRawPath().isEmpty() ? "/" : url.getRawPath(),
                Map.of("host", host, "date", date, "digest", digest));
        String parameters = "keyId=\"%s\",algorithm=\"%s\",headers=\"%s\",signature=\"%s\""
                .formatted(keyId, settings.algorithm(), String.join(" ", settings.headers()), key.sign(text));
        return Map.of(
                "Date", date, "Digest", digest, "Signature", (settings.leadingWord() ? "Signature " : "") + parameters);
    }
}
