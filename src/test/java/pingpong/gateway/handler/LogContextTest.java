package pingpong.gateway.handler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import io.opentelemetry.sdk.trace.export.SpanExporter;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.slf4j.LoggerFactory;
import org.springframework.boot.logging.logback.StructuredLogEncoder;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import pingpong.gateway.problem.text.Json;
import pingpong.gateway.testing.Api;
import pingpong.gateway.testing.Gateway;

@ExtendWith(OutputCaptureExtension.class)
class LogContextTest extends HandlerScenario {
    private static final List<String> LINES =
            List.of("On its thread", "On another thread", "log.endpoint", "Attempt 1 failed");

    @Test
    void aHandlersLinesNameTheResultInTheDefaultAndTheStructuredFormat(CapturedOutput log) throws Exception {
        CamelContext camel = gateway.bean(CamelContext.class);
        RouteBuilder.addRoutes(
                camel,
                routes -> routes.from("handler:logging?maxAttempts=1")
                        .routeId("logging")
                        .log(LINES.get(0))
                        .delay(1)
                        .asyncDelayed()
                        .log(LINES.get(1))
                        .to("log:log.endpoint?showBody=false")
                        .throwException(IllegalStateException.class, "No"));
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        ByteArrayOutputStream structured = new ByteArrayOutputStream();
        OutputStreamAppender<ILoggingEvent> appender = ecs(root, structured);
        root.addAppender(appender);
        try {
            gateway.push(job(orderNo, 1, "logging"));
            Gateway.await().until(() -> structured.toString(UTF_8).contains(LINES.get(3)));
            admin.post(delivery(0) + "/dismiss", Api.WHY).is(200);
        } finally {
            root.detachAppender(appender);
            camel.getRouteController().stopRoute("logging");
            camel.removeRoute("logging");
        }

        String eventId = admin.read(delivery(0)).path("eventId").asString();
        for (String line : LINES) {
            assertThat(log.getAll())
                    .containsPattern("orderNo=" + orderNo + " eventId=" + eventId + " (?!traceId).*" + line);
            assertThat(structured
                            .toString(UTF_8)
                            .lines()
                            .filter(json -> json.contains(line))
                            .map(Json.EXACT::readTree))
                    .extracting(json -> json.path("orderNo").asString() + " "
                            + json.path("eventId").asString())
                    .contains(orderNo + " " + eventId);
        }
        assertThat(log.getAll()).doesNotContain("orderNo= eventId=");
    }

    @Test
    void byDefaultNothingIsTracedOrExported() {
        gateway.push(job(orderNo, 1, "crm"));

        assertThat(recorder.await("crm", orderNo, 1).get(0).headers()).doesNotContainKey("traceparent");
        assertThat(gateway.context().getBeansOfType(SpanExporter.class)).isEmpty();
        assertThat(gateway.context().getBeanDefinitionNames())
                .noneMatch(name -> name.matches("(?i)otlp.*(exporter|registry)"));
    }

    private static OutputStreamAppender<ILoggingEvent> ecs(Logger root, ByteArrayOutputStream to) {
        StructuredLogEncoder encoder = new StructuredLogEncoder();
        encoder.setContext(root.getLoggerContext());
        encoder.setFormat("ecs");
        encoder.start();
        OutputStreamAppender<ILoggingEvent> appender = new OutputStreamAppender<>();
        appender.setContext(root.getLoggerContext());
        appender.setEncoder(encoder);
        appender.setOutputStream(to);
        appender.start();
        return appender;
    }
}
