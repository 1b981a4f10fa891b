package pingpong.gateway.console.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static pingpong.gateway.database.Sql.instant;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import pingpong.gateway.signature.SampleRendering;

/**
 * What arrived, and what vouched for it. A query's answer is not signed.
 *
 * @param body the bytes read as UTF-8, for people; {@code bodyBase64} has them exactly
 * @param renderingBase64 the body as PingPong's sample receiver renders it before hashing, where that differs
 * @param signedText exactly the text that the HMAC covers
 * @param signature the Signature header as it was sent
 */
public record Evidence(
        String id,
        Instant receivedAt,
        String source,
        String body,
        String bodyBase64,
        @Nullable String renderingBase64,
        Map<String, String> signedHeaders,
        @Nullable String signedText,
        @Nullable String signature,
        @Nullable String secretFingerprint) {

    static Optional<Evidence> find(JdbcClient sql, long id) {
        return sql.sql("SELECT * FROM gateway.payload WHERE id = ?")
                .param(id)
                .query(Evidence::of)
                .optional();
    }

    byte[] bytes() {
        return Base64.getDecoder().decode(bodyBase64);
    }

    private static Evidence of(ResultSet row, int number) throws SQLException {
        byte[] body = row.getBytes("body");
        String exact = Base64.getEncoder().encodeToString(body);
        String signedText = row.getString("signed_text");
        Map<String, String> headers = new LinkedHashMap<>();
        if (signedText != null) {
            signedText.lines().map(line -> line.split(": ", 2)).forEach(header -> headers.put(header[0], header[1]));
        }
        return new Evidence(
                row.getString("id"),
                instant(row, "received_at"),
                row.getString("source"),
                new String(body, UTF_8),
                exact,
                SampleRendering.of(body)
                        .map(Base64.getEncoder()::encodeToString)
                        .filter(rendering -> signedText != null && !rendering.equals(exact))
                        .orElse(null),
                headers,
                signedText,
                row.getString("signature"),
                row.getString("secret"));
    }
}
