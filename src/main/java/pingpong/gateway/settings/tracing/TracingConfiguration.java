package pingpong.gateway.settings.tracing;

import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.sdk.trace.export.SpanExporter;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Tracing is on when the application has an exporter, which Spring Boot makes once it is given an OTLP endpoint. */
@Configuration(value = "gatewayTracingConfiguration", proxyBeanMethods = false)
public class TracingConfiguration {
    private static final String EXPORTER = "io.opentelemetry.sdk.trace.export.SpanExporter";

    @Bean
    @ConditionalOnMissingClass(EXPORTER)
    Tracing gatewayNoTracing() {
        return Tracing.OFF;
    }

    @Configuration(value = "gatewayOpenTelemetryConfiguration", proxyBeanMethods = false)
    @ConditionalOnClass(name = EXPORTER)
    static class WithOpenTelemetry {
        @Bean
        Tracing gatewayTracing(ObjectProvider<OpenTelemetry> telemetry, ObjectProvider<SpanExporter> exporters) {
            OpenTelemetry exporting = exporters.stream().findAny().isPresent() ? telemetry.getIfUnique() : null;
            return exporting == null ? Tracing.OFF : new OpenTelemetryTracing(exporting);
        }
    }
}
