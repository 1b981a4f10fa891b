package pingpong.gateway.server;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MutablePropertySources;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.ClassPathResource;

/** Gives {@link GatewayApplication} its defaults. An application.yaml in the jar would reach embedding ones too. */
public final class StandaloneDefaults implements EnvironmentPostProcessor {
    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        if (application.getAllSources().contains(GatewayApplication.class)) {
            hideBareVariables(environment.getPropertySources());
            try {
                new YamlPropertySourceLoader()
                        .load("standalone defaults", new ClassPathResource("pingpong/gateway/standalone.yaml"))
                        .forEach(environment.getPropertySources()::addLast);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Network scripts set GATEWAY. Spring would take it for the value of all gateway settings, and fail to start. */
    private static void hideBareVariables(MutablePropertySources sources) {
        if (sources.get(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME)
                instanceof SystemEnvironmentPropertySource all) {
            Map<String, Object> others = new HashMap<>(all.getSource());
            if (others.keySet().removeIf(name -> name.matches("(?i)gateway|pingpong"))) {
                sources.replace(all.getName(), new SystemEnvironmentPropertySource(all.getName(), others));
            }
        }
    }
}
