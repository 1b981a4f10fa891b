package pingpong.gateway.server;

import java.time.Clock;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;
import pingpong.gateway.catalog.Catalog;
import pingpong.gateway.catalog.CatalogSettings;
import pingpong.gateway.database.DatabaseConfiguration;
import pingpong.gateway.database.embedded.EmbeddedPostgresConfiguration;
import pingpong.gateway.reconcile.ReconcileConfiguration;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.PingPongSettings;

/** The whole gateway. Each part wires itself, and its beans' names begin with "gateway" to keep clear of a host's. */
@AutoConfiguration(before = DataSourceAutoConfiguration.class)
@EnableConfigurationProperties({PingPongSettings.class, FolderSettings.class})
@Import({
    EmbeddedPostgresConfiguration.class,
    DatabaseConfiguration.class,
    ReconcileConfiguration.class,
})
public class GatewayAutoConfiguration {
    @Bean
    @ConditionalOnMissingBean
    Clock gatewayClock() {
        return Clock.systemUTC();
    }

    @Bean
    Catalog gatewayCatalog(Environment environment) {
        return new Catalog(CatalogSettings.of(environment));
    }
}
