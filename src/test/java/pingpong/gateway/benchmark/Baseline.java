package pingpong.gateway.benchmark;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Map;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.http.converter.autoconfigure.HttpMessageConvertersAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.JdbcTemplateAutoConfiguration;
import org.springframework.boot.tomcat.autoconfigure.servlet.TomcatServletWebServerAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.DispatcherServletAutoConfiguration;
import org.springframework.boot.webmvc.autoconfigure.WebMvcAutoConfiguration;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.tomitribe.auth.signatures.Signature;
import org.tomitribe.auth.signatures.Verifier;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The receiver that a partner would write by hand: verify, parse, one INSERT, answer. It hands nothing on. */
@RestController
@ImportAutoConfiguration({
    TomcatServletWebServerAutoConfiguration.class,
    DispatcherServletAutoConfiguration.class,
    WebMvcAutoConfiguration.class,
    HttpMessageConvertersAutoConfiguration.class,
    DataSourceAutoConfiguration.class,
    JdbcTemplateAutoConfiguration.class
})
class Baseline {
    private static final Key KEY = new SecretKeySpec(Push.hashed(Push.SECRET), "HmacSHA256");
    private final JdbcTemplate sql;

    Baseline(JdbcTemplate sql) {
        this.sql = sql;
        sql.execute("CREATE TABLE received (order_no text, status text, body bytea, PRIMARY KEY (order_no, status))");
    }

    public static void main(String[] arguments) {
        SpringApplication.run(Baseline.class, arguments);
    }

    @PostMapping(path = "/notify/receive", produces = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<String> receive(HttpServletRequest request, @RequestBody byte[] body)
            throws IOException, GeneralSecurityException {
        if (!isGenuine(request, body)) {
            return ResponseEntity.badRequest().body("{\"code\":400,\"message\":\"sign not right\"}");
        }
        JsonNode msg = JsonMapper.shared()
                .readTree(JsonMapper.shared().readTree(body).get("msg").asString());
        sql.update(
                "INSERT INTO received VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                msg.get("partner_order_id").asString(),
                msg.get("order_status").asString(),
                body);
        return ResponseEntity.ok("{\"code\":200,\"message\":\"SUCCESS\"}");
    }

    static boolean isGenuine(HttpServletRequest request, byte[] body) throws IOException, GeneralSecurityException {
        String digest = "SHA-256="
                + Base64.getEncoder()
                        .encodeToString(MessageDigest.getInstance("SHA-256").digest(body));
        Map<String, String> signed =
                Map.of("host", request.getHeader("host"), "date", request.getHeader("date"), "digest", digest);
        return new Verifier(KEY, Signature.fromString(request.getHeader("signature")))
                .verify("POST", request.getRequestURI(), signed);
    }
}
