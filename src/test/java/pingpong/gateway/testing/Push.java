package pingpong.gateway.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.json.JsonMapper;

/** A notification, signed with none of the gateway's code. Its fields may be set to sign it wrongly. */
public final class Push {
    public static final String APP_ID = "test-app";
    public static final String SECRET = "test-secret";
    public static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public final byte[] body;
    public byte[] digested;
    public String keyId = APP_ID;
    public byte[] key = hashed(SECRET);
    public String algorithm = "sha256";
    public String covered = "(request-target) host date digest";
    public String date;
    public String signedFor;
    public final Map<String, String> extraHeaders = new TreeMap<>();

    public Push(byte[] body) {
        this.body = body;
        this.digested = body;
    }

    public static Push raw(String body) {
        return new Push(body.getBytes(UTF_8));
    }

    public static Push of(String eventType, String msg) {
        return raw("{\"event_type\":%s,\"msg\":%s,\"msg_id\":\"%s\",\"send_count\":1,\"version\":%d}"
                .formatted(quoted(eventType), quoted(msg), UUID.randomUUID(), System.currentTimeMillis()));
    }

    public static Push account(String orderNo, String status) {
        return of("OPEN_APPLY_VA_RESULT", accountMsg(orderNo, status));
    }

    public static String accountMsg(String orderNo, String status) {
        return "{\"partner_order_id\":%s,\"client_id\":\"c1\",\"order_status\":\"%s\"}"
                .formatted(quoted(orderNo), status);
    }

    public static Push kyc(String clientId, String status, long finished) {
        return of(
                "OPEN_KYC_AUDIT_RESULT",
                "{\"partner_user_id\":\"u1\",\"client_id\":\"%s\",\"status\":\"%s\",\"finished\":%d}"
                        .formatted(clientId, status, finished));
    }

    /** Needs gateway.kinds.exchange.event-types=TEST_EXCHANGE. The amount is written as JSON. */
    public static Push exchange(String orderNo, String status, String sellAmount, String sellCurrency) {
        return of("TEST_EXCHANGE", """
                {"partner_order_id":"%s","client_id":"c1","status":"%s","sell_amount":%s,"sell_currency":"%s",\
                "buy_amount":4300.00,"buy_currency":"CNY"}""".formatted(orderNo, status, sellAmount, sellCurrency));
    }

    public static String quoted(String text) {
        return JsonMapper.shared().writeValueAsString(text);
    }

    public static byte[] hashed(String secret) {
        return sha256(secret.getBytes(UTF_8)).getBytes(UTF_8);
    }

    /** Host, Date, Digest and Signature, by their lower-case names, for a request that arrives at this address. */
    public Map<String, String> headers(URI url, Instant now) {
        URI signed = signedFor == null ? url : URI.create(signedFor);
        Map<String, String> headers = new TreeMap<>(extraHeaders);
        headers.put("host", signed.getRawAuthority());
        headers.put(
                "date", date != null ? date : DateTimeFormatter.RFC_1123_DATE_TIME.format(now.atZone(ZoneOffset.UTC)));
        headers.put("digest", "SHA-256=" + sha256(digested));
        String text = List.of(covered.split(" ")).stream()
                .map(name -> name + ": " + headers.getOrDefault(name, "post " + signed.getRawPath()))
                .collect(Collectors.joining("\n"));
        headers.putIfAbsent(
                "signature",
                "Signature keyId=\"%s\",algorithm=\"hmac-%s\",headers=\"%s\",signature=\"%s\""
                        .formatted(keyId, algorithm, covered, hmac(text)));
        headers.put("host", url.getRawAuthority());
        return headers;
    }

    public HttpRequest request(URI url, Instant now) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .timeout(Duration.ofSeconds(10))
                .header("content-type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        headers(url, now).forEach((name, value) -> {
            if (!name.equals("host")) {
                request.setHeader(name, value);
            }
        });
        return request.build();
    }

    /** Gives up after PingPong's ten seconds. */
    public HttpResponse<String> postTo(URI url, Instant now) {
        return send(request(url, now));
    }

    public static HttpResponse<String> send(HttpRequest request) {
        try {
            return HTTP.send(request, HttpResponse.BodyHandlers.ofString(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private String hmac(String text) {
        try {
            Mac mac = Mac.getInstance("Hmac" + algorithm);
            mac.init(new SecretKeySpec(key, mac.getAlgorithm()));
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
