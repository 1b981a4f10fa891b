package pingpong.gateway.signature;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static pingpong.gateway.testing.Push.account;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import pingpong.gateway.problem.text.Message;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.Verdict.Refused;
import pingpong.gateway.testing.Push;

class SignatureVerifierTest {
    private static final Instant NOW = Instant.parse("2018-11-01T08:00:00Z");
    private static final String DIRECT = "http://gateway:8080/notify/receive";
    private static final String RENDERED =
            "{\"event_type\":\"E\",\"msg\":\"证件\\n\",\"msg_id\":null,\"send_count\":0,\"version\":7}";

    private final Push push = account("P1", "SUCCESS");
    private final SignatureSettings settings = new SignatureSettings(
            Duration.ofDays(4),
            "hmac-sha256",
            "SHA-256",
            null,
            SignatureSettings.KeyForm.HASHED,
            List.of("(request-target)", "host", "date", "digest"),
            true);

    static Stream<Arguments> signings() {
        return Stream.of(
                signed("GENUINE", push -> {}),
                signed("GENUINE", push -> push.key = Push.SECRET.getBytes(UTF_8)),
                signed("GENUINE", push -> push.key = Push.hashed("下一个")),
                signed("GENUINE", push -> push.covered = "host date digest"),
                signed("GENUINE", push -> push.date = "Thu, 1 Nov 2018 08:00:00 GMT"),
                signed("GENUINE", push -> push.date = "Thu, 01 Nov 2018 16:00:00 GMT"),
                signed("GENUINE", push -> push.date = "Sun, 28 Oct 2018 08:00:00 GMT"),
                signed("DATE_OUT_OF_RANGE", push -> push.date = "Sun, 28 Oct 2018 07:59:59 GMT"),
                signed("DATE_OUT_OF_RANGE", push -> push.date = "Mon, 05 Nov 2018 08:00:01 GMT"),
                signed("UNREADABLE_DATE", push -> push.date = "yesterday"),
                signed("WRONG_SIGNATURE", push -> push.key = Push.hashed("another")),
                signed("WRONG_SIGNATURE", push -> push.signedFor = "http://other:8080/notify/receive"),
                signed("WRONG_SIGNATURE", push -> push.signedFor = "http://gateway:8080/other"),
                signed("WRONG_KEY_ID", push -> push.keyId = "another-app"),
                signed("WRONG_ALGORITHM", push -> push.algorithm = "sha1"),
                signed("HEADER_NOT_COVERED", push -> push.covered = "(request-target) host date"),
                signed("HEADER_NOT_COVERED", push -> push.covered = "(request-target) host digest"),
                signed("HEADER_NOT_COVERED", push -> push.covered = "(request-target) date digest"),
                signed("HEADER_MISSING", push -> push.covered = "host date digest x-absent"),
                signed("WRONG_DIGEST", push -> push.digested = "{}".getBytes(UTF_8)),
                signed("MALFORMED_SIGNATURE", push -> push.extraHeaders.put("signature", "x")),
                signed("MALFORMED_SIGNATURE", push -> push.extraHeaders.put("signature", "a".repeat(100_000))));
    }

    private static Arguments signed(String verdict, Consumer<Push> way) {
        return arguments(verdict, way);
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("signings")
    void eachWayOfSigningGetsItsVerdict(String verdict, Consumer<Push> way) {
        way.accept(push);

        assertThat(name(verify(push, DIRECT))).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            'Signature '  | ''                                        | GENUINE
            Signature     | SIGNATURE                                 | GENUINE
            digest        | DIGEST                                    | GENUINE
            hmac-sha256   | HmacSHA256                                | GENUINE
            ",            | '", '                                     | GENUINE
            ,algorithm    | ,created=99999999999,expires=1.5,algorithm | GENUINE
            test-app      | TEST-APP                                  | WRONG_KEY_ID
            hmac-sha256   | hs2019                                    | WRONG_ALGORITHM
            ,headers      | ,other                                    | HEADER_NOT_COVERED
            ,signature    | ,other                                    | UNREADABLE_SIGNATURE
            "             | ''                                        | UNREADABLE_SIGNATURE
            test-app",algorithm="hmac | https://social.example/key",algorithm="rsa | MALFORMED_SIGNATURE
            """)
    void theHeaderIsReadAlikeInEveryLocale(String part, String replacement, String verdict) {
        String header = push.headers(URI.create(DIRECT), NOW).get("signature");
        push.extraHeaders.put("signature", header.replace(part, replacement));

        inEachLocale(() -> assertThat(name(verify(push, DIRECT))).isEqualTo(verdict));
    }

    @ParameterizedTest
    @CsvSource({"test-app, UNREADABLE_SIGNATURE", "another-app, NO_SIGNATURE"})
    void aSignatureInAnotherHeaderIsRefusedAndToldFromAStrangersRequest(String keyId, String verdict) {
        push.keyId = keyId;
        Map<String, String> headers = push.headers(URI.create(DIRECT), NOW);
        headers.put("authorization", headers.remove("signature"));

        assertThat(name(verifier().verify(new SignedRequest("/notify/receive", "", headers::get, push.body))))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thu, 01 Nov 2018 16:00:00 CST",
                "Thu, 01 Nov 2018 08:00:00 UTC",
                "Thursday, 01-Nov-18 08:00:00 GMT",
                "Thu Nov  1 08:00:00 2018",
                "Thu Nov 01 16:00:00 CST 2018",
                "2018-11-01T08:00:00Z"
            })
    void aDateCountsInAnySpellingAndOnlyWithinTheWindow(String date) {
        push.date = date;
        inEachLocale(() -> assertThat(name(verify(push, DIRECT))).isEqualTo("GENUINE"));

        push.date = date.replace("18", "12");
        assertThat(name(verify(push, DIRECT))).isEqualTo("DATE_OUT_OF_RANGE");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            pay.example:443/notify/receive,  pay.example/notify/receive,      GENUINE
            pay.example:80/notify/receive,   pay.example/notify/receive,      GENUINE
            pay.example/notify/receive,      pay.example:443/notify/receive,  GENUINE
            [::1]:443/notify/receive,        [::1]/notify/receive,            GENUINE
            pay.example:8443/notify/receive, pay.example/notify/receive,      WRONG_SIGNATURE
            pay.example:443/notify/receive,  pay.example:8443/notify/receive, WRONG_SIGNATURE
            other.example:443/notify/receive, pay.example/notify/receive,     WRONG_SIGNATURE
            pay.example/notify/receive/a%2Fb, pay.example/notify/receive/a%2Fb, GENUINE
            pay.example/notify/receive/a/b+单, pay.example/notify/receive/a%2Fb+%E5%8D%95, GENUINE
            pay.example/notify/receive/a%2Fb, pay.example/notify/receive/a%2Fc, WRONG_SIGNATURE
            """)
    void oneAddressMayBeSpeltInSeveralWays(String signedFor, String arrivedAt, String verdict) {
        push.signedFor = "https://" + signedFor;

        assertThat(name(verify(push, "http://" + arrivedAt))).isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { "version": 7, "msg": "\\u8bc1件\\n", "event_type": "E", "new": 1 } | GENUINE
            {"event_type":"E","msg":"证件\\n","version":7,"msg":"other"}         | WRONG_DIGEST
            {"event_type":"E","msg":"other","version":7,"msg":"证件\\n"}         | WRONG_DIGEST
            {"event_type":"E","msg":"证件\\n","version":7} {"msg":"other"}       | WRONG_DIGEST
            {"event_type":"E","msg":{"a":1},"version":7}                        | WRONG_DIGEST
            {"event_type":"E","msg":"证件\\n","version":"x"}                     | WRONG_DIGEST
            {"event_type":"F","msg":"证件\\n","version":7}                       | WRONG_DIGEST
            """)
    void aDigestOfTheSampleRenderingVouchesOnlyForABodyWithOneReading(String body, String verdict) {
        Push rendered = Push.raw(body);
        rendered.digested = RENDERED.getBytes(UTF_8);

        assertThat(name(verify(rendered, DIRECT))).isEqualTo(verdict);
    }

    @Test
    void theSampleRenderingEscapesWhatFastjsonEscapes() {
        byte[] body = "{\"msg\":\"\\u000b\\u007f\\u009f\\u00a0\\u2028/<😀\"}".getBytes(UTF_8);

        assertThat(new String(SampleRendering.of(body).orElseThrow(), UTF_8))
                .contains("\"msg\":\"\\u000B\\u007F\\u009F\u00a0\\u2028/<😀\"");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            https://pay.example/pp/callback,      https://pay.example/pp/callback,      '',    GENUINE
            https://pay.example:8443/pp/callback, https://pay.example:8443/pp/callback, '',    GENUINE
            https://pay.example/pp/callback,      https://pay.example:443/pp/callback,  '',    GENUINE
            https://pay.example:8443/pp/callback, https://pay.example:443/pp/callback,  '',    WRONG_SIGNATURE
            https://pay.example/pp/,              https://pay.example:443/pp/a%2Fb,     /a%2Fb, GENUINE
            https://pay.example/pp/callback,      https://pay.example/pp/callback/a,    /a,    WRONG_SIGNATURE
            https://pay.example/pp/,              https://pay.example/pp/shop%201,      /shop%201, GENUINE
            https://pay.example/pp/,              https://pay.example/pp/a,             /b,    WRONG_SIGNATURE
            https://pay.example/pp/,              https://pay.example/ppx/a,            /a,    WRONG_SIGNATURE
            https://pay.example/pp/,              https://other.example/pp/a,           /a,    WRONG_SIGNATURE
            """)
    void behindAProxyOnlyThePublicAddressesCount(String publicUrl, String signedFor, String below, String verdict) {
        push.signedFor = signedFor;

        assertThat(name(verify(push, DIRECT + below, publicUrl))).isEqualTo(verdict);
    }

    @Test
    void forwardingHeadersExplainARefusalAndNeverLiftIt() {
        push.signedFor = "https://pay.example/pp/callback";
        push.extraHeaders.put("x-forwarded-host", "pay.example");
        push.extraHeaders.put("x-original-uri", "/pp/callback?shop=1");

        assertThat(verify(push, DIRECT))
                .isEqualTo(new Refused(
                        Verdict.Reason.WRONG_ADDRESS,
                        Message.verbatim(
                                "It was signed for pay.example/pp/callback, arrived as gateway:8080/notify/receive"),
                        Message.verbatim("Add https://pay.example/pp/callback to PINGPONG_PUBLIC_URLS.")));
    }

    @ParameterizedTest
    @CsvSource({
        "/pp/callback, /notify/receive",
        "/pp/callback/shop, /notify/receive/shop",
        "/pp/notify/receive, /notify/receive",
        "/notify/receive, /notify/receive",
        "'', /notify/receive"
    })
    void theAdviceForAPerOrderAddressFixesEveryOrder(String publicPath, String passedTo) {
        push.extraHeaders.put("x-forwarded-host", "pay.example");
        Function<String, Verdict> unadvised = order -> {
            push.signedFor = "https://pay.example" + publicPath + order;
            push.extraHeaders.put("x-original-uri", publicPath + order);
            return verify(push, "http://gateway:8080" + passedTo + order);
        };
        String advised = ((Refused) unadvised.apply("/P1"))
                .remedy()
                .toString()
                .replaceAll("Add (\\S+) to PINGPONG_PUBLIC_URLS.", "$1");

        for (String order : List.of("/P1", "/P2", "/2026%2F003")) {
            assertThat(name(unadvised.apply(order))).isEqualTo("WRONG_ADDRESS");
            assertThat(name(verify(push, "http://gateway:8080" + passedTo + order, advised)))
                    .isEqualTo("GENUINE");
        }
    }

    @Test
    void whatWeSignIsWhatPingPongWouldSign() {
        push.date = "Thu, 01 Nov 2018 08:00:00 GMT";
        URI url = URI.create("https://api.example/v1/query");

        inEachLocale(() -> assertThat(new RequestSigner(application(), settings).sign(url, push.body, NOW))
                .containsEntry("Signature", push.headers(url, NOW).get("signature")));
    }

    /** These differ from English in their letters' cases, their digits, their calendars or their decimal signs. */
    private static void inEachLocale(Runnable check) {
        Locale before = Locale.getDefault();
        try {
            for (String tag :
                    List.of("en", "tr", "az", "lt", "ar-EG", "th-TH-u-nu-thai", "ja-JP-u-ca-japanese", "de")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                check.run();
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    private SignatureVerifier verifier(String... publicUrls) {
        return new SignatureVerifier(application(publicUrls), settings, Clock.fixed(NOW, ZoneOffset.UTC));
    }

    private Verdict verify(Push sent, String address, String... publicUrls) {
        URI url = URI.create(address);
        String below = url.getRawPath().substring("/notify/receive".length());
        return verifier(publicUrls)
                .verify(new SignedRequest(url.getRawPath(), below, sent.headers(url, NOW)::get, sent.body));
    }

    private static PingPongSettings application(String... publicUrls) {
        return new PingPongSettings(
                Push.APP_ID,
                Push.SECRET,
                List.of("下一个"),
                Stream.of(publicUrls).map(URI::create).toList(),
                null);
    }

    private static String name(Verdict verdict) {
        return verdict instanceof Refused refused ? refused.reason().name() : "GENUINE";
    }
}
