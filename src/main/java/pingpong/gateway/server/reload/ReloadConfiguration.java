package pingpong.gateway.server.reload;

import io.micrometer.core.instrument.Gauge;
import org.apache.camel.CamelContext;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.RoutesDirectory;
import pingpong.gateway.settings.routes.RouteLoader;

@Configuration(value = "gatewayReloadConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(ReloadSettings.class)
public class ReloadConfiguration {
    @Bean
    WatchRoutes gatewayWatchRoutes(
            ReloadSettings settings,
            RouteLoader loader,
            CamelContext camel,
            ApplicationContext application,
            Meters meters) {
        Gauge.builder("gateway.routes.reload.failed", loader, routes -> routes.reloadError() == null ? 0 : 1)
                .description("1 while this node's latest edit of the routes is not applied")
                .register(meters.registry());
        return new WatchRoutes(
                settings,
                RoutesDirectory.of(application.getEnvironment()),
                camel,
                new ApplyEdit(camel, loader, application));
    }
}
