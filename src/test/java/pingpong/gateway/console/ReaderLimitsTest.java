package pingpong.gateway.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pingpong.gateway.testing.Api.WHY;
import static pingpong.gateway.testing.Gateway.await;

import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;

/** What the role read can make the gateway store or hold is limited. */
class ReaderLimitsTest extends BookCalls {
    private static final String FILE = "orderNo,amount\n" + "T1,1.00\n".repeat(1000);
    private static final String VERSION = "{\"type\": \"version\"}";

    private final List<Socket> slowSenders = new ArrayList<>();

    @AfterEach
    void hangUp() throws IOException {
        for (Socket sender : slowSenders) {
            sender.close();
        }
    }

    @Test
    void aStatementThatWouldPassTheQuotaStoresNothingUntilAnotherIsErased() {
        String id = compare("kind=transfer", FILE).is(201).path("id").asString();
        assertThat(gateway.count("statement WHERE finding_bytes BETWEEN 300000 AND 900000 AND id = " + id))
                .isOne();
        gateway.sql().sql("""
                UPDATE gateway.statement SET finding_bytes = finding_bytes + (2::bigint << 30) - 300000
                    - (SELECT sum(octet_length(summary) + CASE WHEN emptied THEN 0 ELSE finding_bytes END) FROM gateway.statement)
                WHERE id = ?::bigint
                """).param(id).update();
        long findings = gateway.count("finding");
        try {
            compare("kind=transfer", FILE).isProblem(409, "gateway.books.max-space");

            assertThat(gateway.count("finding")).isEqualTo(findings);
            compare("kind=transfer&dryRun=true", FILE).is(200);
        } finally {
            admin.post("/api/statements/" + id + "/erase", WHY).is(200);
        }
        compare("kind=transfer", FILE).is(201);
    }

    @Test
    void theComparisonsOfADayAreLimitedSinceTheirCountsAreKeptForGood() {
        gateway.sql().sql("""
                INSERT INTO gateway.statement (created_at, kind, summary, emptied)
                SELECT now() + interval '50 years', 'many', '{}', true FROM generate_series(1, 1000)
                """).update();
        try {
            compare("kind=transfer", FILE).isProblem(409, "1000 comparisons");
        } finally {
            gateway.sql()
                    .sql("DELETE FROM gateway.statement WHERE kind = 'many'")
                    .update();
        }
    }

    @Test
    void aFileThatIsTooLargeIsRefusedBeforeItIsSent() throws IOException {
        Socket sender = beginToSend("/api/statements?kind=transfer", 600 << 20);
        sender.setSoTimeout(5000);

        assertThat(new String(sender.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 413");
    }

    @Test
    void onlySoManyFilesAreInProgressAndPushesGoOn() throws IOException {
        await().untilAsserted(() -> {
            beginToSend("/api/columns", 1000);
            beginToSend("/api/statements?kind=transfer", 1000);

            reader.get("/api/results.csv?" + period).isProblem(503, "Too many other files");
            compare("kind=transfer&dryRun=true", "orderNo\nT1").isProblem(503, "Too many other files");
        });
        gateway.push(Push.kyc(orderNo, "APPROVED", 1768557800000L));
        reader.read("/api/overview");

        hangUp();
        await().until(() -> reader.get("/api/results.csv?" + period).status() == 200);
    }

    @Test
    void aCallersRequestsTakeTurnsAndKeepNoOtherCallerWaiting() throws IOException {
        for (int n = 0; n < 70; n++) {
            beginToSend("/hawtio/jolokia", 1000);
        }

        await().until(() -> {
            for (Socket sender : slowSenders) {
                if (sender.getInputStream().available() > 0) {
                    return new String(sender.getInputStream().readNBytes(12), UTF_8).equals("HTTP/1.1 503");
                }
            }
            return false;
        });
        admin.post("/hawtio/jolokia", VERSION).is(200);

        hangUp();
        await().until(() -> reader.post("/hawtio/jolokia", VERSION).status() == 200);
    }

    @Test
    void oneRequestCannotAskJolokiaForEverythingManyTimesOver() {
        bulk(VERSION, 1000).is(200);
        bulk(VERSION, 3000).isProblem(413, "Jolokia");
        bulk("{\"type\": \"list\"}", 6).isProblem(413, "Jolokia");
        bulk("{\"type\": \"read\", \"mbean\": \"*:*\"}", 6).isProblem(413, "Jolokia");
        bulk("[" + "{},".repeat(200_000) + "{}]", 1).isProblem(413, "Jolokia");
    }

    @Test
    void aPersonKeepsOnlyTheirLatestSessions() {
        gateway.sql().sql("""
                INSERT INTO gateway.console_session
                SELECT 'old' || n, 'old' || n, n, n, 1, 9e15, 'busy' FROM generate_series(1, 150) n
                """).update();

        String form = "{\"username\": \"admin\", \"password\": \"%s\"}".formatted(Gateway.ADMIN_PASSWORD);
        admin.post("/hawtio/auth/login", form, "Content-Type", "application/json")
                .is(200);

        assertThat(gateway.count("console_session WHERE principal_name = 'busy'"))
                .isEqualTo(gateway.count("console_session WHERE principal_name = 'busy' AND last_access_time > 50"))
                .isEqualTo(100);
    }

    private Api.Answer bulk(String request, int times) {
        return reader.post(
                "/hawtio/jolokia", Collections.nCopies(times, request).toString());
    }

    /** Sends the head of a call, and none of its body. */
    private Socket beginToSend(String path, int length) throws IOException {
        Socket sender = new Socket(reader.base().getHost(), reader.base().getPort());
        slowSenders.add(sender);
        String head = String.join(
                "\r\n",
                "POST " + path + " HTTP/1.1",
                "Host: localhost",
                "Authorization: " + reader.authorization(),
                "Content-Type: text/csv",
                "Content-Length: " + length,
                "\r\n");
        sender.getOutputStream().write(head.getBytes(UTF_8));
        return sender;
    }
}
