package pingpong.gateway.retention;

import java.time.Clock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.audit.AuditTrail;
import pingpong.gateway.database.Database;
import pingpong.gateway.worker.Doorbell;
import pingpong.gateway.worker.Worker;

@Configuration(value = "gatewayRetentionConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(RetentionSettings.class)
public class RetentionConfiguration {
    @Bean
    Purge gatewayPurge(Database database) {
        return new Purge(database.work().sql());
    }

    @Bean
    Erasure gatewayErasure(Database database, Purge purge, AuditTrail audit) {
        return new Erasure(database.work(), purge, audit);
    }

    @Bean
    @Nullable
    Worker gatewayPurgeOld(RetentionSettings settings, Database database, Purge purge, Clock clock) {
        Duration retention = settings.retention();
        return retention == null
                ? null
                : Worker.start(
                        "retention", new Doorbell(), new PurgeOld(database.work(), purge, retention, clock)::step);
    }
}
