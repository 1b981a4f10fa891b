package pingpong.gateway.testing;

import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;

@TestConfiguration(proxyBeanMethods = false)
public class TestBeans {
    @Bean
    TestClock clock() {
        return new TestClock();
    }

    @Bean
    Recorder recorder() {
        return new Recorder();
    }
}
