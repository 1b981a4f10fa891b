package pingpong.gateway.cli;

import java.util.List;
import java.util.Objects;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.env.RandomValuePropertySource;
import org.springframework.boot.support.SpringApplicationJsonEnvironmentPostProcessor;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.io.DefaultResourceLoader;
import org.springframework.core.io.ResourceLoader;
import pingpong.gateway.server.GatewayApplication;
import pingpong.gateway.server.StandaloneDefaults;
import pingpong.gateway.settings.InvalidSettings;

/** The settings that serve would have in this folder, for a command that starts no gateway. */
final class CommandSettings {
    private final ConfigurableEnvironment environment = new StandardEnvironment();

    CommandSettings(List<String> arguments) {
        load(arguments, environment, new DefaultResourceLoader());
    }

    static void load(List<String> arguments, ConfigurableEnvironment environment, ResourceLoader files) {
        for (String argument : arguments) {
            InvalidSettings.require(
                    argument.matches("(?s)--[\\w-]+\\.[^=]+=.*|--(debug|trace)(=.*)?"),
                    "'" + argument + "' is neither an option nor a setting such as --server.port=8080. Try --help");
        }
        environment
                .getPropertySources()
                .addFirst(new SimpleCommandLinePropertySource(arguments.toArray(String[]::new)));
        ConfigurationPropertySources.attach(environment);
        SpringApplication application = new SpringApplication(GatewayApplication.class);
        RandomValuePropertySource.addToEnvironment(environment);
        new SpringApplicationJsonEnvironmentPostProcessor().postProcessEnvironment(environment, application);
        ConfigDataEnvironmentPostProcessor.applyTo(environment, files, null);
        new StandaloneDefaults().postProcessEnvironment(environment, application);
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
