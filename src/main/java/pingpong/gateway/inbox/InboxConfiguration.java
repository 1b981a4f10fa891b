package pingpong.gateway.inbox;

import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import pingpong.gateway.database.Database;
import pingpong.gateway.database.internal.FailedWrite;

@Configuration(value = "gatewayInboxConfiguration", proxyBeanMethods = false)
public class InboxConfiguration {
    @Bean
    Inbox gatewayInbox(Database database, Clock clock) {
        return new Inbox(database, clock);
    }

    @Bean
    SharedCommit gatewaySharedCommit(Database database, Inbox inbox, FailedWrite failedWrite, Clock clock) {
        return new SharedCommit(database, inbox, failedWrite, clock);
    }
}
