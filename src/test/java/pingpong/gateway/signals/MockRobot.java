package pingpong.gateway.signals;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import pingpong.gateway.testing.Receiver;

/** What each chat's robot takes, by its published format, with none of the gateway's code. Each answers 200 to all. */
enum MockRobot {
    DINGTALK(
            "/robot/send",
            "{\"errcode\":0,\"errmsg\":\"ok\"}",
            "{\"errcode\":310000,\"errmsg\":\"签名不匹配\"}",
            "310000: 签名不匹配") {
        @Override
        String read(Receiver.Request request) throws GeneralSecurityException {
            Map<String, String> query = Stream.of(request.uri().getRawQuery().split("&"))
                    .map(pair -> pair.split("=", 2))
                    .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
            String secret = "SEC-robot-secret";
            assertThat(query)
                    .containsEntry("access_token", "robot-token")
                    .containsEntry("sign", hmac(secret, query.get("timestamp") + "\n" + secret));
            assertIsNow(Instant.ofEpochMilli(Long.parseLong(query.get("timestamp"))));
            assertThat(request.json().path("msgtype").stringValue()).isEqualTo("text");
            return request.json().at("/text/content").stringValue();
        }
    },
    WECOM(
            "/cgi-bin/webhook/send",
            "{\"errcode\":0,\"errmsg\":\"ok\"}",
            "{\"errcode\":93000,\"errmsg\":\"invalid webhook url\"}",
            "93000: invalid webhook url") {
        @Override
        String read(Receiver.Request request) {
            assertThat(request.uri().getRawQuery()).isEqualTo("key=robot-token");
            assertThat(request.json().path("msgtype").stringValue()).isEqualTo("text");
            String content = request.json().at("/text/content").stringValue();
            assertThat(content.getBytes(UTF_8)).hasSizeLessThanOrEqualTo(2048);
            return content;
        }
    },
    FEISHU(
            "/open-apis/bot/v2/hook/robot-token",
            "{\"StatusCode\":0,\"code\":0,\"data\":{},\"msg\":\"success\"}",
            "{\"code\":19021,\"msg\":\"sign match fail\"}",
            "19021: sign match fail") {
        @Override
        String read(Receiver.Request request) throws GeneralSecurityException {
            String timestamp = request.json().path("timestamp").stringValue();
            assertThat(request.json().path("sign").stringValue()).isEqualTo(hmac(timestamp + "\nrobot-secret", ""));
            assertIsNow(Instant.ofEpochSecond(Long.parseLong(timestamp)));
            assertThat(request.json().path("msg_type").stringValue()).isEqualTo("text");
            return request.json().at("/content/text").stringValue();
        }
    };

    final String path;
    final String acceptance;
    final String refusal;
    final String refusalInWords;

    MockRobot(String path, String acceptance, String refusal, String refusalInWords) {
        this.path = path;
        this.acceptance = acceptance;
        this.refusal = refusal;
        this.refusalInWords = refusalInWords;
    }

    /** Requires the robot's shape and signature, and gives the text that its chat would show. */
    abstract String read(Receiver.Request request) throws GeneralSecurityException;

    static void assertIsNow(Instant stamp) {
        assertThat(Duration.between(stamp, Instant.now()).abs()).isLessThan(Duration.ofHours(1));
    }

    static String hmac(String key, String text) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key.getBytes(UTF_8), "HmacSHA256"));
        return Base64.getEncoder().encodeToString(mac.doFinal(text.getBytes(UTF_8)));
    }
}
