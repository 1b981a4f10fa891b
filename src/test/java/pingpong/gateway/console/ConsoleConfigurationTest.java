package pingpong.gateway.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class ConsoleConfigurationTest {
    private final ApplicationContextRunner host = new ApplicationContextRunner();

    @Test
    void anEmbeddingApplicationGetsNoConsoleUnlessItAsks() {
        host.withUserConfiguration(ConsoleConfiguration.class, ManagementPortConfiguration.class)
                .run(context -> assertThat(context)
                        .doesNotHaveBean(ConsoleSettings.class)
                        .doesNotHaveBean("gatewayGuard")
                        .doesNotHaveBean("gatewayJolokia"));
    }

    @Test
    void theConsoleIsNeverPutOnThePublicPort() {
        host.withUserConfiguration(ConsoleConfiguration.class)
                .withPropertyValues("gateway.console.enabled=true", "server.port=9000", "management.server.port=9000")
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageContaining("a port of its own"));
    }
}
