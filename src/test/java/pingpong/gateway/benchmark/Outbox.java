package pingpong.gateway.benchmark;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.security.GeneralSecurityException;
import java.util.concurrent.locks.LockSupport;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.BasicHttpClientResponseHandler;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.springframework.beans.factory.annotation.Value;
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
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import pingpong.gateway.testing.Push;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a careful team would write by hand: an orders table, a controller that verifies, locks the order, compares the
 * amount and inserts an outbox row, and workers that POST. A push costs one statement, and a worker takes 20 rows for
 * each commit. It keeps no payload, history or failed attempt.
 */
@RestController
@ImportAutoConfiguration({
    TomcatServletWebServerAutoConfiguration.class,
    DispatcherServletAutoConfiguration.class,
    WebMvcAutoConfiguration.class,
    HttpMessageConvertersAutoConfiguration.class,
    DataSourceAutoConfiguration.class,
    JdbcTemplateAutoConfiguration.class
})
class Outbox {
    private static final String SETTLE = """
            WITH settled AS (UPDATE orders SET status = ? WHERE order_no = ? AND status IS NULL AND amount = ? AND currency = ? RETURNING 1)
            INSERT INTO outbox (message) SELECT ? FROM settled
            """;

    private static final String TAKE = """
            DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM outbox ORDER BY id LIMIT 20 FOR UPDATE SKIP LOCKED))
            RETURNING message
            """;

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;
    private final CloseableHttpClient http;
    private final String sink;

    Outbox(JdbcTemplate sql, @Value("${sink}") String sink, @Value("${workers}") int workers) {
        this.sql = sql;
        this.sink = sink;
        this.transactions = new TransactionTemplate(new JdbcTransactionManager(sql.getDataSource()));
        this.http = HttpClients.createMinimal(PoolingHttpClientConnectionManagerBuilder.create()
                .setMaxConnPerRoute(workers)
                .setMaxConnTotal(workers)
                .build());
        sql.execute("""
                CREATE TABLE orders (order_no text PRIMARY KEY, client_id text, amount numeric, currency text, status text) WITH (fillfactor = 80);
                CREATE TABLE outbox (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, message text)
                    WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000)
                """);
        for (int n = 0; n < workers; n++) {
            Thread worker = new Thread(this::work);
            worker.setDaemon(true);
            worker.start();
        }
    }

    public static void main(String[] arguments) {
        SpringApplication.run(Outbox.class, arguments);
    }

    @PutMapping(path = "/api/orders/transfer/{orderNo}", produces = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<String> register(@PathVariable String orderNo, @RequestBody byte[] body) {
        JsonNode fields = JsonMapper.shared().readTree(body).get("fields");
        sql.update(
                "INSERT INTO orders VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                orderNo,
                fields.get("client_id").asString(),
                new BigDecimal(fields.get("amount").asString()),
                fields.get("currency").asString());
        return ResponseEntity.status(201).body("{}");
    }

    @PostMapping(path = "/notify/receive", produces = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<String> receive(HttpServletRequest request, @RequestBody byte[] body)
            throws IOException, GeneralSecurityException {
        if (!Baseline.isGenuine(request, body)) {
            return ResponseEntity.badRequest().body("{\"code\":400,\"message\":\"sign not right\"}");
        }
        String text = JsonMapper.shared().readTree(body).get("msg").asString();
        JsonNode msg = JsonMapper.shared().readTree(text);
        String orderNo = msg.get("partner_order_id").asString();
        sql.update(
                SETTLE,
                msg.get("status").asString(),
                orderNo,
                new BigDecimal(msg.get("amount").asString()),
                msg.get("currency").asString(),
                "{\"orderNo\":" + Push.quoted(orderNo) + ",\"data\":" + text + "}");
        return ResponseEntity.ok("{\"code\":200,\"message\":\"SUCCESS\"}");
    }

    private void work() {
        while (true) {
            if (transactions
                    .execute(status -> sql.queryForList(TAKE, String.class).stream()
                            .map(this::post)
                            .toList())
                    .isEmpty()) {
                LockSupport.parkNanos(20_000_000);
            }
        }
    }

    private String post(String message) {
        HttpPost post = new HttpPost(sink);
        post.setEntity(new StringEntity(message, ContentType.APPLICATION_JSON));
        try {
            return String.valueOf(http.execute(post, new BasicHttpClientResponseHandler()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
