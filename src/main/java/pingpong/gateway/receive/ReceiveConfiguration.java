package pingpong.gateway.receive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.DispatcherType;
import java.time.Duration;
import org.apache.camel.Processor;
import org.apache.camel.component.platform.http.PlatformHttpComponent;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.Ordered;
import pingpong.gateway.database.Database;
import pingpong.gateway.receive.inbox.StorePush;
import pingpong.gateway.settings.Meters;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.worker.Worker;
import pingpong.gateway.signature.SignatureSettings;
import pingpong.gateway.signature.SignatureVerifier;
import pingpong.gateway.signature.SignedRequest;
import pingpong.gateway.signature.Verdict.Genuine;

@Configuration(value = "gatewayReceiveConfiguration", proxyBeanMethods = false)
@Import(AnyPathOnTomcat.class)
@EnableConfigurationProperties(ReceiveSettings.class)
public class ReceiveConfiguration {
    @Bean
    Refusals gatewayRefusals(Database database, Meters meters) {
        return new Refusals(database.clock(), meters.registry());
    }

    @Bean
    Worker gatewayRefusalHistory(Refusals refusals, Database database) {
        RefusalHistory history = new RefusalHistory(refusals, database.work().sql());
        return Worker.every(Duration.ofSeconds(2), "refusal-history", history::save);
    }

    @Bean
    NotificationEngine gatewayNotificationEngine() {
        return new NotificationEngine();
    }

    @Bean("gateway-platform-http")
    PlatformHttpComponent gatewayPlatformHttp(NotificationEngine engine) {
        return engine.component();
    }

    @Bean
    FilterRegistrationBean<NotificationFilter> gatewayNotificationFilter(
            ReceiveSettings settings,
            NotificationEngine engine,
            Refusals refusals,
            Meters meters,
            PingPongSettings application,
            SignatureSettings signature) {
        UnverifiedRequests unverified =
                new UnverifiedRequests(refusals, requireNonNullElse(signature.keyId(), application.appId()));
        FilterRegistrationBean<NotificationFilter> filter =
                new FilterRegistrationBean<>(new NotificationFilter(settings, engine, unverified, meters.registry()));
        filter.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ERROR, DispatcherType.INCLUDE);
        filter.setOrder(Ordered.HIGHEST_PRECEDENCE);
        return filter;
    }

    @Bean
    Processor gatewayVerifySignature(SignatureVerifier verifier, Refusals refusals, Meters meters) {
        return new VerifySignature(verifier, refusals, meters.registry());
    }

    @Bean
    Processor gatewayStoreInInbox(StorePush inbox) {
        return exchange -> inbox.store(
                exchange.getMessage().getMandatoryBody(SignedRequest.class).body(),
                requireNonNull(exchange.getProperty(VerifySignature.GENUINE, Genuine.class)),
                requireNonNull(exchange.getProperty(NotificationEngine.ARRIVED_AT, Long.class)));
    }
}
