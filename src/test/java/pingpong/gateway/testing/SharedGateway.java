package pingpong.gateway.testing;

import java.nio.file.Path;
import org.apache.camel.test.spring.junit5.CamelSpringBootTest;
import org.apache.camel.test.spring.junit5.DisableJmx;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import pingpong.gateway.server.GatewayApplication;

/**
 * The one gateway that most tests share, set up by src/test/resources/shared-gateway. Each test keeps to orders of its
 * own, and leaves the routes running and the handlers unpaused.
 */
@CamelSpringBootTest
@DisableJmx(false)
@SpringBootTest(
        classes = {GatewayApplication.class, TestBeans.class},
        webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT,
        properties = "spring.config.import=classpath:shared-gateway/application.yaml")
public abstract class SharedGateway {
    protected static final TestPostgres DATABASE = TestPostgres.create();

    @Autowired
    private ConfigurableApplicationContext context;

    protected Gateway gateway;
    protected Recorder recorder;
    protected final String orderNo = Gateway.orderNo();

    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry registry) {
        Gateway.settings(DATABASE, Path.of("target/test-classes/shared-gateway"))
                .forEach((name, value) -> registry.add(name, () -> value));
    }

    @BeforeEach
    void findGateway() {
        gateway = new Gateway(context);
        recorder = gateway.recorder();
    }
}
