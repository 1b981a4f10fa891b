package pingpong.gateway.testing;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;

@TestConfiguration(proxyBeanMethods = false)
public class TestBeans {
    @Bean
    TestClock clock(@Value("${test.clock-ahead:0s}") Duration ahead) {
        TestClock clock = new TestClock();
        clock.advance(ahead);
        return clock;
    }

    @Bean
    Recorder recorder() {
        return new Recorder();
    }
}
