package pingpong.gateway.server;

import org.apache.camel.spi.CamelContextCustomizer;
import org.apache.camel.spring.spi.SpringInjector;
import org.springframework.beans.factory.config.AutowireCapableBeanFactory;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import pingpong.gateway.PublicApi;
import pingpong.gateway.database.DatabaseUrl;
import pingpong.gateway.database.RoutesPoolDefaults;
import pingpong.gateway.settings.InvalidSettings;

/** The gateway as an application of its own: {@link GatewayAutoConfiguration} with {@link StandaloneDefaults}. */
@SpringBootConfiguration(proxyBeanMethods = false)
@EnableAutoConfiguration
@PublicApi
public class GatewayApplication {
    /** Left to choose a constructor, Spring would make a route file's HikariDataSource a sealed copy of the gateway's. */
    @Bean
    CamelContextCustomizer gatewayPlainConstructors() {
        return camel -> {
            if (camel.getInjector() instanceof SpringInjector injector) {
                injector.setAutowireMode(AutowireCapableBeanFactory.AUTOWIRE_NO);
            }
        };
    }

    /** Spring Boot's own advice would be to add H2 to the class path, or a stack trace. */
    @Bean
    static BeanFactoryPostProcessor gatewayNeedsDatabase(Environment environment) {
        return beans -> {
            InvalidSettings.require(
                    environment.getProperty("gateway.database.embedded", Boolean.class, false)
                            || !environment
                                    .getProperty("spring.datasource.url", "")
                                    .isBlank(),
                    "The embedded database is off. Set SPRING_DATASOURCE_URL (jdbc:postgresql://host/database),"
                            + " SPRING_DATASOURCE_USERNAME and SPRING_DATASOURCE_PASSWORD");
            DatabaseUrl.checkDataSource(environment);
        };
    }

    @Bean
    static BeanPostProcessor gatewayRoutesPoolDefaults(Environment environment) {
        return new RoutesPoolDefaults(!environment.containsProperty("gateway.database.url"));
    }
}
