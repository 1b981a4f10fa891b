package pingpong.gateway.database.embedded;

import java.io.IOException;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.DependsOn;
import org.springframework.core.type.AnnotatedTypeMetadata;
import pingpong.gateway.database.DatabaseDisk;
import pingpong.gateway.database.DatabaseSettings;
import pingpong.gateway.settings.FolderSettings;

@Configuration(value = "gatewayEmbeddedPostgresConfiguration", proxyBeanMethods = false)
@ConditionalOnBooleanProperty("gateway.database.embedded")
@Conditional(EmbeddedPostgresConfiguration.NoOtherDatabase.class)
public class EmbeddedPostgresConfiguration {
    @Bean
    EmbeddedPostgres gatewayEmbeddedPostgres(FolderSettings folders, DatabaseSettings settings) throws IOException {
        return new EmbeddedPostgres(folders.data(), settings.embeddedPort());
    }

    @Bean
    @DependsOn("gatewayEmbeddedPostgres")
    DatabaseDisk gatewayDatabaseDisk(FolderSettings folders) {
        return new DatabaseDisk(folders.data().resolve("postgres"));
    }

    static final class NoOtherDatabase implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return context.getEnvironment()
                    .getProperty("spring.datasource.url", "")
                    .isBlank();
        }
    }
}
