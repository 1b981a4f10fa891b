package pingpong.gateway.server;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;
import pingpong.gateway.PublicApi;
import pingpong.gateway.audit.AuditConfiguration;
import pingpong.gateway.books.BooksConfiguration;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.console.ConsoleConfiguration;
import pingpong.gateway.console.retention.RetentionConfiguration;
import pingpong.gateway.database.DatabaseConfiguration;
import pingpong.gateway.database.embedded.EmbeddedPostgresConfiguration;
import pingpong.gateway.database.node.NodeConfiguration;
import pingpong.gateway.dispatch.DispatchConfiguration;
import pingpong.gateway.forward.ForwardConfiguration;
import pingpong.gateway.handler.HandlerConfiguration;
import pingpong.gateway.order.OrderConfiguration;
import pingpong.gateway.receive.ReceiveConfiguration;
import pingpong.gateway.receive.inbox.InboxConfiguration;
import pingpong.gateway.reconcile.ReconcileConfiguration;
import pingpong.gateway.reconcile.client.ClientConfiguration;
import pingpong.gateway.server.reload.ReloadConfiguration;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.routes.RoutesConfiguration;
import pingpong.gateway.settings.tracing.TracingConfiguration;
import pingpong.gateway.settings.worker.MonotonicClock;
import pingpong.gateway.signals.SignalsConfiguration;
import pingpong.gateway.signature.SignatureConfiguration;

/** The whole gateway. Each part wires itself, and its beans' names begin with "gateway" to keep clear of a host's. */
@AutoConfiguration(before = DataSourceAutoConfiguration.class)
@EnableConfigurationProperties({PingPongSettings.class, FolderSettings.class})
@Import({
    TracingConfiguration.class,
    EmbeddedPostgresConfiguration.class,
    DatabaseConfiguration.class,
    ClientConfiguration.class,
    ReconcileConfiguration.class,
    SignatureConfiguration.class,
    InboxConfiguration.class,
    ReceiveConfiguration.class,
    AuditConfiguration.class,
    RoutesConfiguration.class,
    NodeConfiguration.class,
    OrderConfiguration.class,
    HandlerConfiguration.class,
    ForwardConfiguration.class,
    DispatchConfiguration.class,
    BooksConfiguration.class,
    RetentionConfiguration.class,
    SignalsConfiguration.class,
    ConsoleConfiguration.class,
    ReloadConfiguration.class,
})
@PublicApi
public class GatewayAutoConfiguration {
    /** Only for the dates in signatures. Every other time is the database's. */
    @Bean
    @ConditionalOnMissingBean
    Clock gatewayClock() {
        return Clock.systemUTC();
    }

    @Bean
    @ConditionalOnMissingBean
    MonotonicClock gatewayMonotonicClock() {
        return System::nanoTime;
    }

    @Bean
    Meters gatewayMeters(ObjectProvider<MeterRegistry> registry) {
        return new Meters(registry.getIfUnique(SimpleMeterRegistry::new));
    }

    @Bean
    Catalog gatewayCatalog(Environment environment) {
        return new Catalog(CatalogSettings.of(environment));
    }
}
