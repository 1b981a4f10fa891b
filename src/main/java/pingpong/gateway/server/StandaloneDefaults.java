package pingpong.gateway.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.io.ClassPathResource;

/** Gives {@link GatewayApplication} its defaults. An application.yaml in the jar would reach embedding ones too. */
public final class StandaloneDefaults implements EnvironmentPostProcessor {
    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        if (application.getAllSources().contains(GatewayApplication.class)) {
            try {
                new YamlPropertySourceLoader()
                        .load("standalone defaults", new ClassPathResource("pingpong/gateway/standalone.yaml"))
                        .forEach(environment.getPropertySources()::addLast);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
