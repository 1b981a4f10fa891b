package pingpong.gateway.signature;

import static pingpong.gateway.settings.InvalidSettings.require;
import static pingpong.gateway.settings.InvalidSettings.requirePositive;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import pingpong.gateway.PublicApi;

/**
 * How PingPong signs. The defaults were seen for a sibling API and are not documented for this one.
 *
 * @param maxAge How far a notification's Date may lie from now, either way. A resend may carry its first Date.
 * @param algorithm The HMAC: hmac-sha256, hmac-sha384 or hmac-sha512.
 * @param digest The body's digest: SHA-256 or SHA-512.
 * @param keyId The signature's keyId, if it is not the app id.
 * @param key The form of the secret that signs our own requests. Both forms are accepted on notifications.
 * @param headers What our own signatures cover.
 * @param leadingWord Whether our own Signature header begins with the word Signature.
 */
@ConfigurationProperties("gateway.signature")
@PublicApi
public record SignatureSettings(
        @DefaultValue("96h") Duration maxAge,
        @DefaultValue("hmac-sha256") String algorithm,
        @DefaultValue("SHA-256") String digest,
        @Nullable String keyId,
        @DefaultValue("hashed") KeyForm key,

        @DefaultValue({"(request-target)", "host", "date", "digest"})
        List<String> headers,

        @DefaultValue("true") boolean leadingWord) {

    public enum KeyForm {
        /** The ASCII bytes of Base64(SHA-256(secret)). */
        HASHED,
        /** The secret itself. */
        PLAIN
    }

    public SignatureSettings {
        requirePositive(maxAge, "gateway.signature.max-age");
        require(
                algorithm.matches("hmac-sha(256|384|512)"),
                "gateway.signature.algorithm must be hmac-sha256, hmac-sha384 or hmac-sha512");
        require(digest.matches("SHA-(256|512)"), "gateway.signature.digest must be SHA-256 or SHA-512");
        require(
                !headers.isEmpty()
                        && List.of("(request-target)", "host", "date", "digest").containsAll(headers),
                "gateway.signature.headers may list (request-target), host, date and digest");
    }
}
