package pingpong.gateway.campaign;

import java.nio.file.Path;
import java.time.Clock;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/** Runs inside a node, and replaces its Clock bean. As a Java agent, it gets onto the class path of an unchanged jar. */
public final class ClockAgent
        implements ApplicationContextInitializer<ConfigurableApplicationContext>, BeanPostProcessor {
    private static Clock clock;

    public static void premain(String offsetFile) {
        clock = new SkewedClock(Path.of(offsetFile));
    }

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        context.getBeanFactory().addBeanPostProcessor(this);
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        return bean instanceof Clock ? clock : bean;
    }
}
