package pingpong.gateway.testing;

import java.time.Duration;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import pingpong.gateway.database.Database;

@TestConfiguration(proxyBeanMethods = false)
public class TestBeans {
    @Bean
    TestTime time(@Value("${gateway.database.url:${spring.datasource.url:}}") String url) {
        return TestTime.of(url);
    }

    /** A node learns of a step back only within a second, and the next test must not meet the old time. */
    @Bean
    TestClock clock(TestTime time, ObjectProvider<Database> database, @Value("${test.clock-ahead:0s}") Duration ahead) {
        TestClock clock = new TestClock(time, () -> database.getObject().clock().synchronise());
        clock.setWrongBy(ahead);
        return clock;
    }

    @Bean
    Recorder recorder() {
        return new Recorder();
    }

    @Bean
    Views testViews() {
        return new Views();
    }
}
