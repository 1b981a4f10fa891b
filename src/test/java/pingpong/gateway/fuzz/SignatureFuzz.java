package pingpong.gateway.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pingpong.gateway.problem.text.Text;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.SignatureSettings;
import pingpong.gateway.signature.SignatureVerifier;
import pingpong.gateway.signature.SignedRequest;
import pingpong.gateway.signature.Verdict;
import pingpong.gateway.testing.Push;

/** The input's lines are a Signature header, a host, a path and a forwarding header. @ stands for the true HMAC. */
public final class SignatureFuzz {
    private static final Instant NOW = Instant.parse("2026-01-16T10:00:00Z");
    private static final Push PUSH = Push.raw("{}");
    private static final Map<String, String> GENUINE =
            PUSH.headers(URI.create("http://gateway:8080/notify/receive"), NOW);
    private static final String HMAC = GENUINE.get("signature").replaceFirst(".*signature=\"([^\"]+)\".*", "$1");
    private static final SignatureVerifier VERIFIER = new SignatureVerifier(
            new PingPongSettings(
                    Push.APP_ID, Push.SECRET, List.of(), List.of(URI.create("https://pay.example/pp/")), null),
            new SignatureSettings(
                    Duration.ofDays(4),
                    "hmac-sha256",
                    "SHA-256",
                    null,
                    SignatureSettings.KeyForm.HASHED,
                    List.of("(request-target)", "host", "date", "digest"),
                    true),
            Clock.fixed(NOW, ZoneOffset.UTC));

    private SignatureFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] lines = (new String(input, UTF_8) + "\n\n\n").split("\n", -1);
        Map<String, String> headers = new HashMap<>(GENUINE);
        headers.putAll(Map.of("signature", lines[0].replace("@", HMAC), "host", lines[1], "forwarded", lines[3]));

        Verdict verdict = VERIFIER.verify(new SignedRequest(lines[2], "", headers::get, PUSH.body));

        if (verdict instanceof Verdict.Refused refused) {
            assertThat(refused.cause().toString() + refused.remedy())
                    .matches(Text::isPrintable)
                    .hasSizeLessThan(1000);
        } else {
            assertThat(headers.get("signature")).contains(HMAC, Push.APP_ID);
            assertThat(lines[1]).startsWith("gateway:8080");
        }
    }
}
