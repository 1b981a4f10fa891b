package pingpong.gateway.settings.routes;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import pingpong.gateway.settings.RoutesDirectory;

@Configuration(value = "gatewayRoutesConfiguration", proxyBeanMethods = false)
public class RoutesConfiguration {
    @Bean
    RouteLoader gatewayRouteLoader(Environment environment) {
        return new RouteLoader(
                RoutesDirectory.of(environment), !ForwardTo.of(environment).isBlank());
    }
}
