package pingpong.gateway.database;

import javax.sql.DataSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(value = "gatewayDatabaseConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(DatabaseSettings.class)
public class DatabaseConfiguration {
    @Bean
    Database gatewayDatabase(DataSource application, DatabaseSettings settings) {
        return new Database(application, settings);
    }
}
