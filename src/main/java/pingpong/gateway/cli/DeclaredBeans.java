package pingpong.gateway.cli;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.AnnotatedBeanDefinitionReader;
import org.springframework.context.annotation.ConfigurationClassPostProcessor;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.web.context.support.GenericWebApplicationContext;
import pingpong.gateway.server.GatewayApplication;

/**
 * The names of the beans that serve would have, those of jars in lib/ too. Only their declarations are read, and only
 * when a route names a bean; none is created.
 */
final class DeclaredBeans implements Predicate<String> {
    private final ConfigurableEnvironment environment;
    private @Nullable Predicate<String> declared;

    DeclaredBeans(ConfigurableEnvironment environment) {
        this.environment = environment;
    }

    @Override
    public boolean test(String name) {
        if (declared == null) {
            declared = read();
        }
        return declared.test(name);
    }

    private Predicate<String> read() {
        GenericWebApplicationContext context = new GenericWebApplicationContext();
        context.setEnvironment(environment);
        new AnnotatedBeanDefinitionReader(context).register(GatewayApplication.class);
        ConfigurationClassPostProcessor configurations = new ConfigurationClassPostProcessor();
        configurations.setEnvironment(environment);
        configurations.setResourceLoader(context);
        try {
            configurations.postProcessBeanDefinitionRegistry(context.getDefaultListableBeanFactory());
            return context.getDefaultListableBeanFactory()::isBeanNameInUse;
        } catch (RuntimeException faultySetting) {
            // The settings' own check names that fault, and no bean is known to be missing.
            return name -> true;
        }
    }
}
