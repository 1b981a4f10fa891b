package pingpong.gateway.cli;

import java.util.List;
import java.util.Objects;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import pingpong.gateway.server.GatewayApplication;
import pingpong.gateway.server.StandaloneDefaults;
import pingpong.gateway.settings.InvalidSettings;

/** The settings that serve would have in this folder, for a command that starts no gateway. */
final class CommandSettings {
    private final ConfigurableEnvironment environment = new StandardEnvironment();

    CommandSettings(List<String> arguments) {
        for (String argument : arguments) {
            InvalidSettings.require(
                    argument.matches("(?s)--[\\w-]+\\.[^=]+=.*"),
                    "'" + argument + "' is neither an option nor a setting such as --server.port=8080. Try --help");
        }
        environment
                .getPropertySources()
                .addFirst(new SimpleCommandLinePropertySource(arguments.toArray(String[]::new)));
        ConfigurationPropertySources.attach(environment);
        ConfigDataEnvironmentPostProcessor.applyTo(environment);
        new StandaloneDefaults().postProcessEnvironment(environment, new SpringApplication(GatewayApplication.class));
    }

    ConfigurableEnvironment environment() {
        return environment;
    }

    <T> T bind(Class<T> settings) {
        String prefix = Objects.requireNonNull(settings.getAnnotation(ConfigurationProperties.class))
                .value();
        return Binder.get(environment).bindOrCreate(prefix, settings);
    }
}
