package pingpong.gateway.console.access;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.Filter;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import pingpong.gateway.settings.FolderSettings;
import pingpong.gateway.settings.PingPongSettings;
import pingpong.gateway.settings.PrivateFiles;

@Configuration(value = "gatewayAccessConfiguration", proxyBeanMethods = false)
public class AccessConfiguration {
    private static final Logger log = LoggerFactory.getLogger(AccessConfiguration.class);

    @Bean
    Users gatewayUsers(AdminSettings admin, AccessSettings access, FolderSettings folders, Clock clock)
            throws IOException {
        String password = admin.password();
        if (password.isBlank()) {
            Path file = folders.data().resolve("admin-password");
            password = PrivateFiles.password(file);
            log.info("The console's user is admin, and its password is in {}", file);
        }
        return new Users(Password.of(password, "GATEWAY_ADMIN_PASSWORD"), access.users(), clock);
    }

    @Bean
    FilterRegistrationBean<Filter> gatewayGuard(Users users, Sessions sessions, AccessSettings access)
            throws ServletException {
        FilterRegistrationBean<Filter> guard = new FilterRegistrationBean<>(
                Guard.of(new CredentialsFilter(users, new Tokens(access.tokens()), sessions), access.protectMetrics()));
        guard.setOrder(0);
        return guard;
    }

    @Bean
    FilterRegistrationBean<ProxyHeaders> gatewayProxyHeaders() {
        FilterRegistrationBean<ProxyHeaders> filter = new FilterRegistrationBean<>(new ProxyHeaders());
        filter.setOrder(Ordered.HIGHEST_PRECEDENCE + 1);
        return filter;
    }

    @Bean
    Sessions gatewaySessions(ServerProperties server, Clock clock) {
        return new Sessions(requireNonNullElse(server.getServlet().getSession().getTimeout(), Duration.ZERO), clock);
    }

    @Bean
    SignIn gatewaySignIn(PingPongSettings pingPong, Users users, Sessions sessions) {
        return new SignIn(pingPong.appId(), users, sessions);
    }
}
