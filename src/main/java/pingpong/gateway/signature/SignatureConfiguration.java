package pingpong.gateway.signature;

import java.time.Clock;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.settings.PingPongSettings;

@Configuration(value = "gatewaySignatureConfiguration", proxyBeanMethods = false)
@EnableConfigurationProperties(SignatureSettings.class)
public class SignatureConfiguration {
    @Bean
    SignatureVerifier gatewaySignatureVerifier(PingPongSettings application, SignatureSettings settings, Clock clock) {
        return new SignatureVerifier(application, settings, clock);
    }

    @Bean
    RequestSigner gatewayRequestSigner(PingPongSettings application, SignatureSettings settings) {
        return new RequestSigner(application, settings);
    }
}
