package pingpong.gateway.settings.tracing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static pingpong.gateway.testing.Gateway.await;

import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import org.apache.camel.CamelContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import pingpong.gateway.audit.Attribution;
import pingpong.gateway.catalog.OrderKey;
import pingpong.gateway.handler.Handlers;
import pingpong.gateway.receive.inbox.Inbox;
import pingpong.gateway.settings.tracing.OtlpCollector.ExportedSpan;
import pingpong.gateway.testing.Gateway;
import pingpong.gateway.testing.Push;
import pingpong.gateway.testing.TestPostgres;

/** The node "first" takes three pushes and stops. The node "second" judges and delivers them, and samples nothing itself. */
@ExtendWith(OutputCaptureExtension.class)
class TracingTest {
    private static final String SENDERS_TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";
    private static final Queue<String> AT_ERP = new ConcurrentLinkedQueue<>();

    private static OtlpCollector collector;
    private static HttpServer erp;
    private static Gateway gateway;

    private final String orderNo = Gateway.orderNo();

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        collector = new OtlpCollector();
        erp = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 10);
        erp.createContext("/", exchange -> {
            try (exchange) {
                byte[] body = exchange.getRequestBody().readAllBytes();
                AT_ERP.add(exchange.getRequestHeaders().getFirst("orderNo") + " "
                        + exchange.getRequestHeaders().getFirst("traceparent"));
                exchange.sendResponseHeaders(
                        exchange.getRequestHeaders().getFirst("deliveryAttempt").equals("1") ? 500 : 200, 0);
                exchange.getResponseBody().write(body);
            }
        });
        erp.start();
        Gateway.write(folder, "routes/handlers/customers.yaml", """
                - route:
                    id: customers
                    from:
                      uri: handler:customers?deadline=300ms&maxAttempts=1
                      steps:
                        - log: Reviewed
                        - process: {ref: recorder}
                """);
        TestPostgres database = TestPostgres.create();
        try (Gateway first = node(database, folder, "first", 1)) {
            first.bean(CamelContext.class).getRouteController().stopRoute("gateway-dispatch");
            Push push = Push.of("OPEN_APPLY_VA_RESULT", """
                    {"partner_order_id":"sent","client_id":"client-marker","order_status":"SUCCESS","iban":"iban-marker"}""");
            push.extraHeaders.put("traceparent", "00-" + SENDERS_TRACE + "-00f067aa0ba902b7-00");
            push.extraHeaders.put("baggage", "note=baggage-marker");
            Push forged = Push.account("forged", "SUCCESS");
            forged.key = Push.hashed("another");
            assertThat(first.post(forged).statusCode()).isEqualTo(400);
            first.push(push, Push.account("held", "SUCCESS"), Push.kyc("hung", "APPROVED", 1_700_000_000_001L));
            first.register("va-application", "held", "{\"client_id\": \"registered-marker\"}");
            first.bean(Handlers.class).pause("customers", new Attribution("operator", "a test"));
        }
        gateway = node(database, folder, "second", 0);
    }

    private static Gateway node(TestPostgres database, Path folder, String name, int sampled) {
        return Gateway.start(
                database,
                folder,
                "management.opentelemetry.tracing.export.otlp.endpoint=" + collector.url(),
                "management.opentelemetry.tracing.export.schedule-delay=50ms",
                "management.opentelemetry.resource-attributes[service.instance.id]=" + name,
                "management.tracing.sampling.probability=" + sampled,
                "gateway.handlers.first-delay=50ms",
                "gateway.forward-to=http://127.0.0.1:" + erp.getAddress().getPort() + "/token-marker");
    }

    @AfterAll
    static void stop() {
        gateway.close();
        collector.close();
        erp.stop(0);
    }

    @Test
    void oneTraceRunsFromThePushToEachAttemptAcrossNodesAndARestart() {
        List<ExportedSpan> trace = awaitTrace("sent", 5);

        assertThat(trace)
                .extracting(ExportedSpan::name, ExportedSpan::node, ExportedSpan::failed)
                .containsExactlyInAnyOrder(
                        tuple("receive", "first", false),
                        tuple("store", "first", false),
                        tuple("judge", "second", false),
                        tuple("deliver", "second", true),
                        tuple("deliver", "second", false));
        ExportedSpan stored = named(trace, "store").get(0);
        assertThat(stored.parent()).isEqualTo(named(trace, "receive").get(0).id());
        assertThat(named(trace, "judge").get(0).parent()).isEqualTo(stored.id());
        List<ExportedSpan> attempts = named(trace, "deliver");
        assertThat(attempts).extracting(ExportedSpan::parent).containsOnly(stored.id());
        assertThat(attempts.get(0).attributes())
                .containsEntry("gateway.handler", "accounts")
                .containsEntry("gateway.attempt", "1")
                .containsEntry("gateway.http_status", "500");
        assertThat(headersAtErp("sent"))
                .startsWith(attempts.stream()
                        .map(span -> "00-" + span.trace() + "-" + span.id())
                        .toArray(String[]::new));
    }

    @Test
    void theSendersTraceIsNotJoinedAndAForgeryHasNone() {
        ExportedSpan received = named(awaitTrace("sent", 5), "receive").get(0);

        assertThat(received.parent()).isEmpty();
        assertThat(received.trace()).isNotEqualTo(SENDERS_TRACE);
        assertThat(named(collector.spans(), "receive")).hasSize(3);
    }

    @Test
    void aReleasedHoldGoesOnInItsTraceAndNoSpanHasAPayloadOrASecret() {
        gateway.awaitOutcomes("held", "HELD MISMATCH");
        gateway.holds().release(gateway.views().notificationId("held", 0), new Attribution("operator", "a test"));

        assertThat(named(awaitTrace("held", 6), "judge"))
                .extracting(
                        span -> span.attributes().get("gateway.outcome"),
                        span -> span.attributes().get("gateway.reason"))
                .containsExactly(tuple("HELD", "MISMATCH"), tuple("ROUTED", null));
        awaitTrace("sent", 5);
        assertThat(collector.text()).contains("va-application").doesNotContain("marker", Push.SECRET, "Signature");
    }

    @Test
    void anAttemptThatNeverReturnsEndsAtItsDeadlineAndItsLogLinesNameTheTrace(CapturedOutput log) {
        Semaphore hang = new Semaphore(0);
        gateway.recorder().arrange("customers", "hung", exchange -> hang.acquireUninterruptibly());
        gateway.bean(Handlers.class).resume("customers", new Attribution("operator", "a test"));

        ExportedSpan attempt = named(awaitTrace("hung", 4), "deliver").get(0);
        hang.release();

        assertThat(attempt.attributes()).containsEntry("error.type", "java.util.concurrent.TimeoutException");
        assertThat(log.getAll())
                .containsPattern("orderNo=hung eventId=\\w+ traceId=" + attempt.trace() + " .*Reviewed");
    }

    @Test
    void aTraceThatIsNotSampledStillReachesTheHandler() {
        gateway.push(Push.account(orderNo, "SUCCESS"));
        gateway.awaitDeliveries(orderNo, "accounts DELIVERED");

        assertThat(headersAtErp(orderNo))
                .hasSize(2)
                .extracting(header -> header.split("-")[1])
                .containsOnly(storedTrace());
        assertThat(collector.text()).doesNotContain(orderNo);
    }

    @Test
    void aQuerysAnswerBeginsATraceToo() {
        gateway.register("va-application", orderNo, "{\"client_id\": \"c1\"}");
        gateway.bean(Inbox.class).addAnswer(new OrderKey("va-application", orderNo), "{}".getBytes(UTF_8));

        assertThat(await().until(() -> gateway.outcomes(orderNo), outcomes -> !outcomes.isEmpty()))
                .hasSize(1);
        assertThat(storedTrace()).matches("[0-9a-f]{32}");
    }

    private String storedTrace() {
        return gateway.ofNotifications(
                        orderNo,
                        "(SELECT traceparent FROM gateway.payload p WHERE p.id = notification.id)",
                        String.class)
                .get(0)
                .split("-")[1];
    }

    /** Without their flags. */
    private static List<String> headersAtErp(String order) {
        return AT_ERP.stream()
                .filter(call -> call.startsWith(order + " "))
                .map(call -> call.substring(order.length() + 1, call.length() - 3))
                .toList();
    }

    private static List<ExportedSpan> awaitTrace(String order, int size) {
        return await().until(
                        () -> {
                            List<ExportedSpan> all = collector.spans();
                            Set<String> traces = all.stream()
                                    .filter(span ->
                                            order.equals(span.attributes().get("gateway.order_no")))
                                    .map(ExportedSpan::trace)
                                    .collect(Collectors.toSet());
                            assertThat(traces).hasSizeLessThan(2);
                            return all.stream()
                                    .filter(span -> traces.contains(span.trace()))
                                    .toList();
                        },
                        trace -> trace.size() == size);
    }

    private static List<ExportedSpan> named(List<ExportedSpan> spans, String name) {
        return spans.stream().filter(span -> span.name().equals(name)).toList();
    }
}
