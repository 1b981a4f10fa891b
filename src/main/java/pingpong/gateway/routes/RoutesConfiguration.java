package pingpong.gateway.routes;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import pingpong.gateway.settings.FolderSettings;

@Configuration(value = "gatewayRoutesConfiguration", proxyBeanMethods = false)
public class RoutesConfiguration {
    @Bean
    RouteLoader gatewayRouteLoader(FolderSettings folders, Environment environment) {
        return new RouteLoader(
                folders, !environment.getProperty("gateway.forward-to", "").isBlank());
    }
}
