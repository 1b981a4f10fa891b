package pingpong.gateway.reconcile.client;

import java.time.Clock;
import org.apache.camel.CamelContext;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.Database;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.signature.RequestSigner;

@Configuration(value = "gatewayClientConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(ClientSettings.class)
public class ClientConfiguration {
    @Bean
    PingPongClient gatewayPingPongClient(
            PingPongSettings pingPong,
            ClientSettings settings,
            RequestSigner signer,
            Database database,
            CamelContext camel,
            Clock clock) {
        ApiCaller api = new ApiCaller(pingPong, settings, database.clock());
        SharedToken shared = new SharedToken(database.work(), new TokenRequest(api, pingPong, settings), pingPong);
        AccessTokens tokens =
                new AccessTokens(shared, new TokenRoute(camel, settings, database.clock()), settings, database.clock());
        return new PingPongClient(api, tokens, signer, settings, clock);
    }
}
