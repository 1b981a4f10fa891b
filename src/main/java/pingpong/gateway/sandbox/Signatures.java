package pingpong.gateway.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** PingPong's signature, from the JDK's primitives alone. It knows one form, and accepts no other. */
final class Signatures {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
            .withZone(ZoneOffset.UTC);

    private final String appId;
    private final SecretKeySpec key;

    Signatures(String appId, String secret) {
        this.appId = appId;
        this.key = new SecretKeySpec(sha256(secret.getBytes(UTF_8)).getBytes(UTF_8), "HmacSHA256");
    }

    /** The headers of a POST to {@code url}, but for Host, which the HTTP client writes. */
    Map<String, String> sign(URI url, byte[] body, Instant now) {
        int usualPort = "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
        String host = url.getHost() + (url.getPort() < 0 || url.getPort() == usualPort ? "" : ":" + url.getPort());
        String path = url.getRawPath().isEmpty() ? "/" : url.getRawPath();
        String date = DATE.format(now);
        String digest = "SHA-256=" + sha256(body);
        return Map.of("Date", date, "Digest", digest, "Signature", "Signature " + parameters(path, host, date, digest));
    }

    /** What is wrong with a request's signature, if anything. */
    Optional<String> fault(HttpExchange request, byte[] body) {
        String host = request.getRequestHeaders().getFirst("Host");
        String date = request.getRequestHeaders().getFirst("Date");
        String digest = request.getRequestHeaders().getFirst("Digest");
        String signature = request.getRequestHeaders().getFirst("Signature");
        if (host == null || date == null || digest == null || signature == null) {
            return Optional.of("Host, Date, Digest and Signature are all required");
        }
        if (!digest.equals("SHA-256=" + sha256(body))) {
            return Optional.of("Digest does not match the body");
        }
        String given = signature.replaceFirst("^Signature ", "");
        for (String parameter : parameters(request.getRequestURI().getRawPath(), host, date, digest)
                .split(",(?=\\w+=\")")) {
            if (!given.contains(parameter)) {
                return Optional.of("Signature has a wrong " + parameter.substring(0, parameter.indexOf('=')));
            }
        }
        return Optional.empty();
    }

    private String parameters(String path, String host, String date, String digest) {
        String signed =
                "(request-target): post " + path + "\nhost: " + host + "\ndate: " + date + "\ndigest: " + digest;
        return "keyId=\"" + appId + "\",algorithm=\"hmac-sha256\",headers=\"(request-target) host date digest\","
                + "signature=\"" + hmac(signed) + "\"";
    }

    private String hmac(String text) {
        try {
            Mac mac = Mac.getInstance(key.getAlgorithm());
            mac.init(key);
            return Base64.getEncoder().encodeToString(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String sha256(byte[] bytes) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
